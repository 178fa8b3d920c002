// @ts-check
// The contents: a popover on a phone, and a column on a wide screen.
import { beingRead, whenScrollingRests } from "./place.js";

export function watchDrawer() {
  const drawer = /** @type {HTMLElement} */ (document.querySelector(".drawer"));
  const list = /** @type {HTMLElement} */ (drawer.querySelector(".contents"));

  function markPlace() {
    const id = beingRead()?.closest("section")?.id;
    for (const link of list.querySelectorAll(".on-page a")) {
      link.ariaCurrent = link.getAttribute("href") === `#${id}` ? "location" : null;
    }
  }

  function showPlace() {
    markPlace();
    const here = [...list.querySelectorAll("[aria-current]")].at(-1);
    const depth = here ? here.getBoundingClientRect().top - list.getBoundingClientRect().top : 0;
    if (depth < 0 || depth > list.clientHeight * 0.7) list.scrollTop += depth - list.clientHeight / 3;
  }

  // A browser with no popovers shows the contents at the foot of the page.
  const close = () => drawer.togglePopover?.(false);
  drawer.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && close());
  drawer.addEventListener("toggle", showPlace);
  matchMedia("(min-width: 62em)").addEventListener("change", close);
  whenScrollingRests(markPlace);
  showPlace();
}
