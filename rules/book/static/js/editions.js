// @ts-check
// The reader's edition of 5e. It is `data-edition` on <html>, which early.js sets and the CSS reads.
// An entry that is `flipped` shows the other one.
import { keepingPlace } from "../theme/place.js";
import { el, say, stored } from "./page.js";

export const RULING = "dnd5e.edition";
const [OLD, NEW] = ["2014", "2024"];
const page = document.documentElement;
const choices = [.../** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".editions button"))];

/** @returns {string[]} */
const houseRules = () => (stored.get("house rules") ?? "").split(",").filter(Boolean);

export const edition = () => page.dataset.edition ?? OLD;

/** @param {Element} element */
const editionAt = (element) => ((edition() === NEW) === !element.closest(".flipped") ? NEW : OLD);

/**
 * A search record's answer in the edition shown, after a label if the other edition would differ.
 * @param {import("./search-box.js").Entry} entry
 * @param {Element} where
 */
export function answerOf(entry, where = page) {
  const shown = editionAt(where);
  const year = entry.edition ? say("script.edition-only", { number: entry.edition }) : entry.answer2024 && shown;
  return [year && [el("span", { class: "year" }, year), " "], (shown === NEW && entry.answer2024) || entry.answer];
}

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
export function showEdition(chosen = OLD) {
  if (chosen === edition()) return;
  keepingPlace(() => {
    page.dataset.edition = chosen;
    for (const entry of document.querySelectorAll(".flipped")) entry.classList.remove("flipped");
    arrange();
  });
  dispatchEvent(new Event("edition"));
}

/**
 * The default is not stored, as on the page of house rules.
 * @param {string} chosen
 */
function choose(chosen) {
  const others = houseRules().filter((pair) => !pair.startsWith(`${RULING}:`));
  stored.set("house rules", [...others, ...(chosen === OLD ? [] : [`${RULING}:${chosen}`])].join(","));
  showEdition(chosen);
}

/** Another tab may choose, and Back can bring up a page that was frozen before a choice. */
const catchUp = () => showEdition(houseRules().includes(`${RULING}:${NEW}`) ? NEW : OLD);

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
  addEventListener("storage", ({ key }) => key === "rulebook house rules" && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
