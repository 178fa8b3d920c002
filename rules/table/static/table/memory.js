// @ts-check
// Her fights, in local storage, each under a key of its own. A tab also keeps what it shows in
// session storage, so that a reload brings that back whatever other tabs have done.

/**
 * @typedef {object} Fight
 * @property {string} file with any undone steps still in it
 * @property {number} step how many of them are played
 * @property {string[]} [waiting] those who delay and are not to be asked
 * @property {boolean} [own] false for an example or an empty set-up, which the list leaves out
 * @property {boolean} [unsaved] whether only the tab has its last changes
 * @property {string} [id] its key
 * @property {number} [when] it was last stored
 * @property {import("./shapes.js").View} [view] to show while the engine starts
 */

const ONE = "rulebook fight"; // a tab's own. In local storage, the single fight of release 1.0.0
const EACH = "rulebook fights ";
const PICTURE = "rulebook picture";

/** @type {(store: () => Storage, key: string) => any} */
function read(store, key) {
  try {
    return JSON.parse(store().getItem(key) ?? "null");
  } catch {
    return null;
  }
}

const [local, session] = [() => localStorage, () => sessionStorage];
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The latest first. @returns {Fight[]} */
export function fights() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(EACH) || key === ONE);
    const found = keys.map((key) => ({ ...read(local, key), id: key, own: true }));
    return found.filter((one) => typeof one.file === "string").toSorted((a, b) => (b.when ?? 0) - (a.when ?? 0));
  } catch {
    return [];
  }
}

/** The listed fight that has just this file, if any has. @param {string} file */
export const twinOf = (file) => fights().find((one) => one.file === file);

/** What this tab showed last, or else the fight last played. @returns {Fight | undefined} */
export function recall() {
  const shown = read(session, ONE);
  if (shown?.file) return shown.own && !shown.id ? { ...twinOf(shown.file), ...shown } : shown;
  const [[latest], picture] = [fights(), read(local, PICTURE)];
  return latest && picture?.id === latest.id && picture?.when === latest.when ? { ...latest, view: picture.view } : latest;
}

/** @param {Fight} fight */
export const forget = ({ id = "" }) => localStorage.removeItem(id);

/** @type {(a: Fight, b: Fight) => boolean} */
const alike = (a, b) => a.file === b.file && a.step === b.step && String(a.waiting ?? []) === String(b.waiting ?? []);

/** Writes a fight into the list. If another tab has played it on meanwhile, both versions stay.
 * @param {Fight} fight */
function list(fight) {
  const before = fight.id && read(local, fight.id);
  if (before && alike(before, fight)) return void (fight.when = before.when);
  const { file, step, waiting } = fight;
  const overtaken = before && before.when !== fight.when;
  const [id, when] = [!fight.id || overtaken || fight.id === ONE ? EACH + newId() : fight.id, Math.max(Date.now(), (fight.when ?? 0) + 1)];
  localStorage.removeItem(PICTURE); // so that it never takes a fight's room
  localStorage.setItem(id, JSON.stringify({ file, step, waiting, when, own: true }));
  if (fight.id === ONE && !overtaken) localStorage.removeItem(ONE); // where a tab of the release could overwrite it
  Object.assign(fight, { id, when });
}

/** @type {(store: () => Storage, key: string, value: object) => void} */
function keepIfRoom(store, key, value) {
  try {
    store().removeItem(key); // an older copy must not pass for this one
    store().setItem(key, JSON.stringify(value));
  } catch {
    // It only saves time, or repeats what the list holds.
  }
}

/**
 * Stores a fight, and notes its `id` and `when` on it. One that has not `changed` is only shown.
 * @type {(fight: Fight, changed: boolean) => "full" | "not-stored" | undefined} why it failed
 */
export function remember(fight, changed) {
  try {
    fight.unsaved = true;
    if (fight.own && changed) list(fight);
    fight.unsaved = false;
    if (fight.own) keepIfRoom(local, PICTURE, { id: fight.id, when: fight.when, view: fight.view });
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "not-stored";
  } finally {
    keepIfRoom(session, ONE, fight);
  }
}

/** Puts a deleted fight back. @param {Fight} fight */
export const restore = ({ id = "", ...fight }) => localStorage.setItem(id, JSON.stringify(fight));

/** Whether the browser promises not to clear the storage by itself. */
export const askToPersist = async () => (await navigator.storage?.persist?.()) ?? false;
