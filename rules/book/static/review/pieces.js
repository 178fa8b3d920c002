// @ts-check
// What the bar, the list and the editor all show.
import { button, el } from "../js/page.js";
import { say } from "./book.js";
import { download } from "./download.js";
import { drawn } from "./markup.js";
import { draftOf, edit, inDanger, stateOf, whenChanged } from "./work.js";
/** @import { Entry } from "./types.d.ts" */

/**
 * A sheet that covers the page. A tap beside it closes it.
 * @param {string} name
 * @param {(Node | string)[]} heading
 * @param {Node[]} children
 * @returns {HTMLDialogElement}
 */
export function sheet(name, heading, ...children) {
  const close = button("×", () => dialog.close(), { class: "review-close", "aria-label": say("close") });
  const dialog = el("dialog", { class: `review review-${name}`, "aria-label": say("switch") }, el("div", { class: "review-head" }, heading, close), alarm(), children);
  dialog.addEventListener("pointerdown", (/** @type {Event} */ { target }) => (dialog.dataset.beside = target === dialog ? "yes" : ""));
  dialog.addEventListener("click", (/** @type {Event} */ { target }) => target === dialog && dialog.dataset.beside && dialog.close());
  document.body.append(dialog);
  return dialog;
}

/** Shows while the browser has refused to store her work. */
export function alarm() {
  const box = el("p", { class: "review-alarm", role: "alert", hidden: !inDanger() }, say("unsaved"), " ", button(say("download"), download));
  whenChanged(() => (box.hidden = !inDanger()));
  return box;
}

/** @param {{ id: string }} subject */
export const badge = (subject) => el("span", { class: "review-state", "data-state": stateOf(subject) }, say(`state-${stateOf(subject)}`));

/** @param {string[]} forms */
export const wordings = (forms) => [...new Set(forms)].filter(Boolean).map((form) => el("p", { dir: "auto" }, drawn(form)));

/** @param {(string | undefined)[]} texts */
export const english = (...texts) => el("div", { class: "review-english", lang: "en" }, wordings(texts.map((text) => text ?? "")));

/** @param {Entry} entry */
export function notes(entry) {
  const lines = (entry.notes ?? []).filter((note) => !/^\w+ [\w.-]+$/.test(note)); // an id tells her nothing
  return lines.length > 0 && el("ul", { class: "review-notes", lang: "en", dir: "ltr", "aria-label": say("notes") }, lines.map((line) => el("li", {}, line)));
}

/**
 * @param {string} label
 * @param {(on: boolean) => void} change
 */
export function checkbox(label, change) {
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "checkbox", onchange: () => change(input.checked) });
  return { input, label: el("label", { class: "review-tick" }, input, label) };
}

/**
 * “Native, and this is right”. `refresh` brings it up to date.
 * @param {Entry} entry
 */
export function tick(entry) {
  const { input, label } = checkbox(say("native"), (native) => edit(entry, { native }));
  const refresh = () => {
    const { native, forms } = draftOf(entry);
    Object.assign(input, { checked: native, disabled: !native && !forms.every(Boolean) });
  };
  refresh();
  return { label, refresh };
}
