// @ts-check
// The search box on every page, and on search.html. The search itself loads when it is first used.
import { el, say } from "../page.js";
import { chooseGame } from "../readers-game.js";

const DROPDOWN = { hits: 4, others: 1 };

export function offerSearch() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("q"));
  const form = /** @type {HTMLFormElement} */ (input.form);
  const page = document.getElementById("search-results");
  const given = new URLSearchParams(location.search);
  const holder = page ?? el("div");
  const dropdown = el("div", { class: "found", hidden: true }, !page && holder);
  /** @type {import("./results.js").Results | undefined} */
  let results;

  async function load() {
    const { Results, gameCalled, loadBook } = await import("./results.js");
    await loadBook();
    if (results) return;
    if (page && given.get("game")) chooseGame(gameCalled(given.get("game") ?? "") ?? null);
    holder.replaceChildren();
    results = new Results(holder, page ? null : DROPDOWN, update);
  }

  /** @param {boolean} shown */
  function showDropdown(shown) {
    dropdown.hidden = !shown;
    form.classList.toggle("finding", shown); // Safari gives a tapped result no focus to hold the box open
  }

  /** Gives the top bar back, and leaves the page where it is. */
  function leave() {
    showDropdown(false);
    if (!page) /** @type {HTMLElement | null} */ (form.querySelector(":focus"))?.blur();
  }

  async function update() {
    showDropdown(Boolean(input.value.trim()));
    if (!results) await load().catch(() => holder.replaceChildren(el("p", { class: "count" }, say("script.load-failed"))));
    const shown = results?.show(input.value.trim());
    if (page && shown) history.replaceState(null, "", shown.address.search);
    return shown;
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const stops = [input, ...holder.parentElement.querySelectorAll(".hits a, .all-results:not([hidden])")];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (by && stops.includes(event.target)) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + by) % stops.length).focus();
    } else if (event.key === "Escape") leave();
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", () => (input.value ? update() : load().catch(() => {})));
  for (const change of ["edition", "house rules"]) addEventListener(change, () => results && (page || !dropdown.hidden) && update());
  dropdown.addEventListener("click", (/** @type {Event} */ { target }) => target instanceof Element && target.closest("a") && leave());
  form.addEventListener("reset", leave);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const shown = await update();
    if (page || !shown) return;
    if (shown.answered) holder.querySelector("a").click();
    else if (input.value.trim()) location.assign(shown.address);
  });
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      input.focus();
      input.select();
    } else steer(event);
  });
  if (page) {
    input.value = given.get("q") ?? "";
    update();
  } else {
    form.append(dropdown);
    for (const leaving of ["pointerdown", "focusin"]) {
      addEventListener(leaving, ({ target }) => (target instanceof Node && form.contains(target)) || leave());
    }
  }
}
