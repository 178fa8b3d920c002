// @ts-check
// The combatants: the strip of the turn order, and each one's row.
import { el, fillList, say } from "../js/page.js";
import { Draft } from "./draft.js";
import { closer } from "./form.js";
import { editFigure, keepFigures } from "./shelf.js";
import { linked } from "./story.js";

/** @import { Seat, Spot, Step, View } from "./shapes.js" */
/** @import { Table } from "./table.js" */

/** @type {(pairs: [string, number][], kind: string, joint: string) => HTMLElement} */
const numbers = (pairs, kind, joint) => el("p", { class: kind }, pairs.map(([label, number]) => el("span", { class: !number && "spent" }, label, joint, el("b", {}, number))));

/** @param {Seat} seat */
export const budget = (seat) => numbers(seat.budget, "budget", ": ");

/** @param {Seat} seat */
const badge = (seat) => el("b", { class: "badge", "aria-hidden": "true" }, seat.badge);

/** @type {(seat: Seat, acting: boolean) => object} */
const dressed = (seat, acting) => ({ class: `side-${seat.side} ${seat.status}`, "aria-current": acting && "step", "data-seat": seat.name });

/** @param {Table} table */
export function order(table) {
  const element = el("ol", { class: "order strip", "aria-label": say("table.combatants") });
  const chip = (/** @type {{seat: Seat, acting: boolean}} */ { seat, acting }) => {
    const label = [badge(seat), el("span", {}, seat.name), el("small", {}, seat.hp)];
    const style = `--health: ${Math.max(seat.hp / seat.most, 0)}`;
    return el("li", { ...dressed(seat, acting), style }, table.button(label, () => showSeat(table, seat.name)));
  };
  /** @param {View} view */
  function draw({ seats, acting }) {
    const shown = seats.map(({ name, badge, side, status, hp, most }) => ({ seat: { name, badge, side, status, hp, most }, acting: name === acting }));
    fillList(element, shown, chip);
    const current = element.querySelector("[aria-current]");
    if (current instanceof HTMLElement) element.scrollLeft = current.offsetLeft - element.offsetLeft - 40;
  }
  return { element, draw };
}

/** @param {Table} table */
export function roster(table) {
  const list = el("ol", { class: "order roster" });
  const element = el("section", { hidden: true }, el("h2", {}, say("table.combatants")), list);
  /** @param {View} view */
  function draw({ seats, acting, played }) {
    element.hidden = !seats.length;
    const shown = seats.map((seat) => ({ seat, acting: seat.name === acting, begun: played > 0 }));
    fillList(list, shown, (/** @type {(typeof shown)[0]} */ one) => row(table, one.seat, one.acting, one.begun));
  }
  return { element, draw };
}

/** @type {(table: Table, seat: Seat, acting: boolean, begun: boolean, more?: any[]) => HTMLElement} */
function row(table, seat, acting, begun, more) {
  const target = seat.name;
  /** @type {(name: string, work: () => unknown) => HTMLElement} */
  const action = (name, work) => table.button(say(`table.${name}`), work, { "data-act": name });
  const remove = (/** @type {string} */ effect) =>
    table.button("✕", () => table.give({ do: "remove_effect", target, effect }), { "aria-label": `${say("table.remove")}: ${effect}`, "data-act": "remove" });
  const actions = begun
    ? [action("damage", () => table.command("damage", null, { target })), action("heal", () => table.command("heal", null, { target })), action("condition", () => afflict(table, target))]
    : [action("edit", () => editFigure(table, target)), action("delete", () => table.send("drop", { name: target }))];
  return el(
    "li",
    dressed(seat, acting),
    el("p", { class: "who" }, badge(seat), el("b", {}, seat.name), el("span", {}, seat.health)),
    numbers(seat.defences, "defences", " "),
    more && begun && seat.status === "up" && budget(seat),
    seat.marks.length > 0 && el("p", { class: "marks" }, seat.marks.map((mark) => el("span", {}, linked(mark)))),
    seat.effects.map((effect) => el("p", { class: "effect" }, el("span", {}, linked(effect)), remove(effect.name))),
    el("div", { class: "buttons" }, actions, more ?? action("more", () => showSeat(table, target))),
  );
}

/** A figure's row in the panel, with all that can be done to it. @type {(table: Table, name: string) => void} */
export function showSeat(table, name) {
  const { view } = table;
  const seat = view.seats.find((one) => one.name === name);
  if (!seat) return;
  const begun = view.played > 0;
  /** @type {(key: string, work: () => unknown) => HTMLElement} */
  const action = (key, work) => table.button(say(`table.${key}`), work, { "data-act": key });
  const gm = (/** @type {string} */ command) => table.button(table.forms.commands[command].title, () => table.command(command, null, { target: name }), { "data-act": command });
  const another = async () => table.send("enlist", { combatants: [(await table.ask("numbers", { name })).rested] });
  const more = [
    begun && [action("edit", () => editFigure(table, name)), gm("place"), name !== view.by && action("act-as", () => table.send("show", { by: name }))],
    action("copy", another),
    action("keep", () => keepFigures(table, [name])),
  ];
  /** Before the fight, the next tap on a free place puts the figure there. @param {Spot} at */
  const move = (at) => {
    const taken = at.who || view.seats.some((one) => at.square && String(one.at) === String(at.square));
    return taken ? table.aim(at) : table.send("amend", { name, changes: at.square ? { at: at.square } : at });
  };
  const body = [el("ol", { class: "order roster" }, row(table, seat, name === view.acting, begun, more.flat())), !begun && el("p", { class: "hint" }, say("table.hint-place"))];
  table.show({ body, foot: [closer(table)], ontap: begun ? undefined : move });
  if (seat.at) table.board.mark("chosen", [seat.at]);
}

/** One tap on a condition applies it, as the form below it says. @type {(table: Table, target: string) => Promise<void>} */
function afflict(table, target) {
  /** @type {[string, string][]} */
  const conditions = table.forms.commands.apply.properties.effect.properties.condition.choices;
  /** @param {() => Step} step */
  const lead = (step) => {
    const apply = (/** @type {string} */ condition) => table.give({ ...step(), effect: { ...step().effect, condition } });
    return el("div", { class: "buttons small" }, conditions.map(([condition, label]) => table.button(label, () => apply(condition), { "data-condition": condition })));
  };
  const { acting } = table.view;
  return new Draft(table, { lead }).open({ do: "apply", target, effect: { source: acting === target ? undefined : (acting ?? undefined) } });
}
