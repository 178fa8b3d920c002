// The fields that are filled in on the board.
import { button, el, say } from "../js/page.js";

const written = (square) => `(${square.join(", ")})`;

export function squareField(schema, given, { board }) {
  const inputs = ["x", "y"].map((name, axis) =>
    el("input", { type: "number", name, required: true, value: given?.[axis], "aria-label": `${schema.title} ${name}` }),
  );
  const value = () => inputs.map((input) => Number(input.value));
  const pick = () => board.pick({ choose, chosen: inputs.every((input) => input.value) ? [value()] : [] });
  const choose = (square) => {
    inputs.forEach((input, axis) => (input.value = square[axis]));
    pick();
  };
  inputs.forEach((input) => (input.oninput = pick));
  pick();
  const hint = el("small", {}, say("table.pick-square"));
  return { element: el("fieldset", { class: "square" }, el("legend", {}, schema.title), inputs, hint), value };
}

/** The engine finds the paths. A second square goes on from the first, and the same one again confirms. */
export function pathField(schema, { board, ask, by, view, later = false }, siblings) {
  const output = el("output", { name: "path", title: schema.title });
  let path = [];
  let earlier = [];

  async function offer(via) {
    path = via;
    output.textContent = path.map(written).join(" → ");
    const command = siblings();
    const { paths = [] } = await (command.source
      ? ask("shoves", { ...command, via })
      : ask("routes", { by, do: command.do, via, toward: command.target ?? null, later }));
    if (!output.isConnected) return;
    const choose = (square) => {
      const found = paths.find((one) => String(one.at(-1)) === String(square));
      if (String(square) === String(path.at(-1))) output.form.requestSubmit();
      else if (found) {
        earlier.push(path);
        offer(found);
      }
    };
    const from = path.at(-1) ?? view.seats.find((seat) => seat.name === (command.source ? command.target : by)).at;
    board.pick({ choose, open: paths.map((one) => one.at(-1)), chosen: path, from });
  }

  const restart = () => {
    earlier = [];
    offer([]);
  };
  const takeBack = button(say("table.take-back"), () => offer(earlier.pop() ?? []));
  queueMicrotask(restart); // once the fields beside this one exist
  const element = el("div", { class: "wide" }, el("p", {}, say("table.pick-path")), output, " ", takeBack);
  return { element, value: () => (path.length ? path : undefined), restart };
}
