// Asks a GM who rolls real dice for the next one.
import { button, el, say } from "../js/page.js";
import { field } from "./fields.js";

const FEW_FACES = 20;

/** `typed` are the step's faces so far. `answer` gets them anew, and whether to go on asking. */
export function askDie(table, { question, low, high, number, count }, typed, answer) {
  const label = (face) => (low < 0 ? ["−", "0", "+"][face + 1] : String(face));
  const add = (face) => answer([...typed, face], true);
  const soFar = typed.slice(typed.length - number + 1).map(label).join(" ");
  const progress = count > 1 && el("p", {}, say("table.die-of", { number, count }), " ", el("b", {}, soFar));
  const others = [
    typed.length > 0 && button(say("table.take-back"), () => answer(typed.slice(0, -1), true)),
    button(say("table.roll-rest"), () => answer(typed, false)),
  ];
  table.board.stop();
  if (high - low >= FEW_FACES) {
    const schema = { type: "integer", minimum: low, maximum: high, title: `${low}–${high}` };
    const { element, value } = field(schema, undefined, table.scene(), { key: "face" });
    return table.form(question, { element: [progress, element], value }, add, others);
  }
  const faces = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const buttons = faces.map((face) => button(label(face), () => add(face), { "data-face": face }));
  table.form(question, { element: [progress, el("div", { class: "buttons faces" }, buttons)] }, null, others);
}
