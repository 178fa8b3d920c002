// @ts-check
// The fields that are filled in on the board.
import { button, el, say } from "../js/page.js";

/** @import { Field, Scene, Schema, Square } from "./fields.js" */

/** Tells a form of a change that no input has made. @param {Element} part */
export const changed = (part) => part.dispatchEvent(new Event("input", { bubbles: true }));

/** @type {(schema: Schema, given: Square | undefined, scene: Scene) => Field} */
export function squareField(schema, given, { pick }) {
  const inputs = ["x", "y"].map(
    (name, axis) => /** @type {HTMLInputElement} */ (el("input", { type: "number", name, placeholder: name, value: given?.[axis], "aria-label": `${schema.title} ${name}` })),
  );
  /** @param {Square} square */
  const set = (square) => {
    inputs.forEach((input, axis) => (input.value = String(square[axis])));
    choose.ariaPressed = "false";
    changed(element);
  };
  const ask = () => {
    choose.ariaPressed = "true";
    pick?.(set);
  };
  const choose = button("⌖", ask, { "aria-pressed": "false", "aria-label": say("table.pick-on-board"), title: say("table.pick-on-board") });
  const element = el("fieldset", { class: "square" }, el("legend", {}, schema.title), inputs, choose);
  return { element, set, value: () => (inputs.every((input) => input.value) ? inputs.map((input) => Number(input.value)) : undefined) };
}

/** The engine finds a path from a tap, and the board shows it. @type {(given: Square[] | undefined) => Field} */
export function pathField(given) {
  let path = given;
  return { element: el("template"), value: () => (path?.length ? path : undefined), set: (other) => (path = other) };
}
