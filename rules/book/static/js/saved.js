// @ts-check
// The drawer's list of what is saved for offline use, with a button to save each of the rest.
import { banner, button, el, root, say } from "./page.js";

/** @typedef {{ label: () => string, has(): Promise<boolean>, save(): Promise<unknown> }} Saveable */

const TABLE_MB = 14;

/**
 * @param {string} code
 * @returns {Saveable}
 */
function language(code) {
  const folder = new URL(`../${code}/`, root);
  return {
    label: () => say("offline.save"),
    async has() {
      const nearest = await navigator.serviceWorker.getRegistration(folder); // which may be the root's
      return nearest?.scope === folder.href && nearest.active?.state === "activated";
    },
    async save() {
      const { installing, waiting, active } = await navigator.serviceWorker.register(new URL("sw.js", folder));
      const worker = active ?? waiting ?? installing;
      await new Promise((resolve) => {
        const look = () => ["activated", "redundant", undefined].includes(worker?.state) && resolve(null);
        worker?.addEventListener("statechange", look);
        look();
      });
    },
  };
}

/**
 * Pyodide, in the cache where the table keeps it. The rest of the table is saved with each language.
 * @param {DOMStringMap} pyodide
 * @returns {Saveable}
 */
function table({ version, files = "" }) {
  const cacheName = `rulebook pyodide ${version}`;
  const addresses = files.split(" ").map((file) => new URL(`../pyodide/${file}`, root).href);
  return {
    label: () => say("offline.add-table", { amount: TABLE_MB }),
    has: async () => (await Promise.all(addresses.map((one) => caches.match(one, { cacheName })))).every(Boolean),
    save: async () => (await caches.open(cacheName)).addAll(addresses),
  };
}

/**
 * Keeps one row true. Returns the way to bring it up to date.
 * @param {HTMLElement} row
 */
function watch(row) {
  const thing = row.dataset.code ? language(row.dataset.code) : table(row.dataset);
  const state = row.appendChild(el("span", { role: "status", tabindex: -1 }));
  let busy = false;

  /** @param {string} [trouble] */
  async function show(trouble) {
    const saved = await thing.has();
    row.classList.toggle("saved", saved);
    if (saved || busy) state.replaceChildren(say(saved ? "offline.saved" : "offline.saving"));
    else state.replaceChildren(button(thing.label(), save), trouble ? el("small", {}, trouble) : "");
  }

  async function save() {
    if (state.contains(document.activeElement)) state.focus(); // the button is about to go
    busy = true;
    await show();
    await thing.save().catch(() => {});
    busy = false;
    await show(say("script.load-failed"));
  }

  // The page's own language saves itself, so its row only has to wait for that.
  return () => ("here" in row.dataset && !busy ? save() : show());
}

/**
 * The root's worker sends a reader here when the language that she wanted is out of reach.
 * @param {HTMLElement[]} rows
 */
function explainDetour(rows) {
  const address = new URL(location.href);
  const wanted = rows.find((row) => row.dataset.code === address.searchParams.get("unsaved"));
  if (!wanted) return;
  address.searchParams.delete("unsaved");
  history.replaceState(history.state, "", address);
  const note = banner(say("offline.not-saved", { name: wanted.textContent }), button(say("script.close"), () => note.remove()));
  note.classList.add("detour");
}

/** @param {boolean} able whether this page may have a service worker */
export function showSaved(able) {
  const fold = document.querySelector("details.offline");
  if (!fold) return;
  const rows = [...fold.querySelectorAll("li")];
  explainDetour(rows);
  const updates = able ? rows.map(watch) : [];
  const giveUp = () => fold.lastElementChild?.replaceWith(el("p", {}, say("offline.unable")));
  fold.addEventListener("toggle", () => (able ? Promise.all(updates.map((update) => update())).catch(giveUp) : giveUp()));
}
