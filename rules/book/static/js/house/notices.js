// @ts-check
// What the reader is told or asked about her house rules. It stays in view, however she scrolls.
import { button, el, say } from "../page.js";
import { change, house } from "./kept.js";
import { Refusal } from "./limits.js";

/** @typedef {import("./kept.js").House} House */

export const dismiss = () => document.querySelector(".house-notice")?.remove();

/**
 * @param {(Node | string | false)[]} content
 * @param {HTMLElement[]} answers
 */
export function notify(content, answers = [button(say("script.close"), dismiss)]) {
  dismiss();
  const box = el("div", { class: "house-notice no-print", role: "alert" }, el("div", { tabindex: 0 }, content), el("p", {}, answers));
  document.querySelector("main")?.append(box);
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  notify([error.message]);
}

/**
 * Returns whether the change was kept, and says so if it was not.
 * @param {(old: House) => Partial<House>} changed
 */
export function keep(changed) {
  const kept = change(changed);
  if (kept) dismiss();
  else notify([say("script.house-not-kept")]);
  return kept;
}

/**
 * For a change that takes something away.
 * @param {(old: House) => Partial<House>} changed
 */
export function keepWithUndo(changed) {
  const before = house();
  if (!keep(changed)) return;
  const after = JSON.stringify(house());
  const undo = button(say("script.house-undo"), () => keep(() => before));
  notify([say("script.house-done")], [undo, button(say("script.close"), dismiss)]);
  // Undoing would also take back whatever another tab has done since.
  addEventListener("house rules", () => (undo.disabled = JSON.stringify(house()) !== after));
}
