// The roster and the log. Each is an element that lasts, and a `draw` that brings it up to date.
import { button, el, fillList, say } from "../js/page.js";
import { budget, ruleLink, sentence } from "./panels.js";
import * as setup from "./setup.js";

export function roster(table) {
  const list = el("ol", { class: "order roster" });
  const element = el("div", { hidden: true }, el("h2", {}, say("table.combatants")), list);
  const row = ({ seat, index, acting, begun }) =>
    el(
      "li",
      { class: `side-${seat.side} ${seat.status}`, "aria-current": acting && "step" },
      button(say("table.edit"), () => setup.editCombatant(table, seat.name, index), { "data-edit": seat.name }),
      el("b", {}, seat.name),
      " ",
      el("span", {}, seat.hp),
      begun
        ? seat.status === "up" && budget(seat)
        : el("div", { class: "buttons" }, button(say("table.copy"), () => setup.copyCombatant(table, seat.name)), button(say("table.delete"), () => setup.dropCombatant(table, index))),
      [...seat.marks, ...seat.effects.map((effect) => effect.text)].map((text) => el("div", { class: "effect" }, text)),
    );

  function draw({ seats, acting, played }) {
    element.hidden = !seats.length;
    fillList(list, seats.map((seat, index) => ({ seat, index, acting: seat.name === acting, begun: played > 0 })), row);
  }

  return { element, draw };
}

export function log(table) {
  const list = el("ol", { class: "steps log", reversed: true });
  const earlier = button(say("table.earlier"), () => table.send("show", { by: table.view.by, log: list.children.length * 4 }));
  const element = el("div", { hidden: true }, el("h2", {}, say("table.log")), list, earlier);

  function row({ number, sentences }) {
    const rules = [...new Set(sentences.map((one) => one.rule))].filter((id) => !id.endsWith(".sequence"));
    const links = el("span", { class: "why" }, rules.map((id) => ruleLink(table, id)));
    return el("li", { value: number }, sentences.map((one) => [el("span", { class: "said" }, sentence(one)), " "]), links);
  }

  function draw({ log: steps }) {
    element.hidden = !steps.length;
    earlier.hidden = !(steps[0]?.number > 1);
    fillList(list, steps.toReversed(), row);
  }

  return { element, draw };
}
