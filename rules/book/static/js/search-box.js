// @ts-check
// The search box on every page, and the list on search.html.
import { answerOf, edition } from "./editions.js";
import { button, data, el, fillList, gameLabel, root, say } from "./page.js";

/**
 * A record of search.json.
 * @typedef {{ url: string, kind: string, title: string, answer?: string, answer2024?: string, edition?: string, game?: string, untranslated?: boolean }} Entry
 */

const SHOWN = { dropdown: 5, page: 30 };

export function offerSearch() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("q"));
  const form = /** @type {HTMLFormElement} */ (input.form);
  const page = document.getElementById("search-results");
  const pageGame = document.querySelector(".this-game")?.getAttribute("data-game");
  const given = new URLSearchParams(location.search);
  const count = el("p", { class: "count", role: "status" });
  const filters = el("div", { class: "filters" });
  const list = el("ol", { class: "hits" });
  const dropdown = el("div", { class: "found", hidden: true }, filters, count, list);
  /** @type {any} */
  let index;
  let game = (page && given.get("game")) || null;

  async function load() {
    const [{ Index }, entries] = await Promise.all([import("./search.js"), data("_static/search.json")]);
    index ??= new Index(entries, document.documentElement.lang);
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

  /** @param {string | null} one */
  function choose(one) {
    game = one;
    update();
  }

  /** @param {Entry} entry */
  function hit(entry) {
    const link = el(
      "a",
      { href: new URL(entry.url, root), class: entry.game, lang: entry.untranslated && "en", onclick: leave },
      el("b", {}, entry.title),
      " ",
      gameLabel(entry.game),
      " ",
      el("span", { class: "stands" }, say(`kind.${entry.kind}`)),
      el("small", {}, answerOf(entry)),
    );
    return el("li", {}, link);
  }

  async function update() {
    showDropdown(Boolean(input.value.trim()));
    try {
      if (!index) await load();
    } catch {
      count.textContent = say("script.load-failed");
      return;
    }
    const query = input.value.trim();
    const found = index.search(query, { game, near: pageGame, edition: edition() }).slice(0, page ? SHOWN.page : SHOWN.dropdown);
    const choices = [null, ...index.games];
    if (!filters.children.length) {
      filters.append(...choices.map((one) => button(say(one ? `game.${one}` : "script.all-games"), () => choose(one))));
    }
    choices.forEach((one, number) => (filters.children[number].ariaPressed = one === game));
    fillList(list, found, hit);
    count.textContent = !query ? "" : found.length ? say("script.results", { count: found.length }) : say("script.no-results");
    if (page) history.replaceState(null, "", `?${new URLSearchParams({ q: query, ...(game && { game }) })}`);
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const stops = [input, ...list.querySelectorAll("a")];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (by && stops.includes(event.target)) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + by) % stops.length).focus();
    } else if (event.key === "Escape") leave();
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", () => (input.value ? update() : load().catch(() => {})));
  addEventListener("edition", () => {
    list.replaceChildren(); // the same entries now have other answers
    if (page || !dropdown.hidden) update();
  });
  form.addEventListener("reset", leave);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    if (!page) list.querySelector("a")?.click();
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
    page.before(filters, count);
    page.append(list);
    input.value = given.get("q") ?? "";
    update();
  } else {
    form.append(dropdown);
    for (const leaving of ["pointerdown", "focusin"]) {
      addEventListener(leaving, ({ target }) => (target instanceof Node && form.contains(target)) || leave());
    }
  }
}
