// @ts-check
// The reader's edition of 5e. It is `data-edition` on <html>, which early.js sets and the CSS reads.
// An entry that is `flipped` shows the other one.
import { keepingPlace } from "../theme/place.js";
import { change, choosing, EDITION, house } from "./house/kept.js";

const [OLD, NEW] = ["2014", "2024"];
const page = document.documentElement;
const choices = [.../** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".editions button"))];

export const edition = () => page.dataset.edition ?? OLD;

/** @param {Element} element */
export const editionAt = (element) => ((edition() === NEW) === !element.closest(".flipped") ? NEW : OLD);

/** Does what CSS cannot: states for screen readers, and examples that only one edition folds. */
function arrange() {
  for (const choice of choices) choice.ariaPressed = String(choice.value === edition());
  for (const flip of document.querySelectorAll(".flip[aria-expanded]")) flip.ariaExpanded = String(Boolean(flip.closest(".flipped")));
  for (const example of document.querySelectorAll(`.folded-${OLD}, .folded-${NEW}`)) {
    const [inside, folded] = [example.closest(".more"), example.matches(`.folded-${editionAt(example)}`)];
    if (inside && !folded) inside.before(example);
    if (!inside && folded) example.parentElement?.querySelector(":scope > .more > summary")?.after(example);
  }
}

/** @param {string} chosen */
function showEdition(chosen = OLD) {
  if (chosen === edition()) return;
  keepingPlace(() => {
    page.dataset.edition = chosen;
    for (const entry of document.querySelectorAll(".flipped")) entry.classList.remove("flipped");
    arrange();
  });
  dispatchEvent(new Event("edition"));
}

/** @param {string} chosen */
function choose(chosen) {
  if (!change(choosing(EDITION, chosen === OLD ? null : chosen))) showEdition(chosen); // for this page at least
}

export function watchEditions() {
  arrange();
  for (const choice of choices) choice.addEventListener("click", () => choose(choice.value));
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(".flip")?.closest("section")?.classList.toggle("flipped") !== undefined) arrange();
    const link = target.closest(".try");
    if (link instanceof HTMLAnchorElement) {
      link.hash = link.hash.replace(/&edition=\d+/, "") + (link.closest(".flipped") ? `&edition=${editionAt(link)}` : "");
    }
  });
  addEventListener("popstate", arrange); // early.js may have flipped the link's target
  addEventListener("house rules", () => showEdition(house().chosen[EDITION]));
}
