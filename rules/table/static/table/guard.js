// @ts-check
// One tap does one thing. The second half of a double tap would land on whatever the first has
// put there, such as the next combatant's button, so it is dropped here for every control.
const SOON = 400; // ms
const NEAR = 20; // px

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {HTMLElement} home */
export function guardAgainstDoubleTaps(home) {
  let last = { timeStamp: -SOON, screenX: 0, screenY: 0 };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // A key sends a click with no detail, and a label sends its input a second one.
    if (!event.detail || event.target instanceof HTMLInputElement) return;
    const near = Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < NEAR;
    if (near && event.timeStamp - last.timeStamp < SOON) drop(event);
    else last = event;
  };
  home.addEventListener("click", onclick, { capture: true });
  home.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), { capture: true });
}
