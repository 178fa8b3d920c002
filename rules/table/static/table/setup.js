// Changing the combatants, the terrain and the house rules. `table` is the controller in table.js.
// Before the first step a change edits the set-up. After it, a change is one of the GM's steps.
import { button, el, say } from "../js/page.js";
import { field } from "./fields.js";

const edit = (table, changes) => table.send("edit", { changes });
const setBoard = (table, board) => (table.view.played ? table.play({ do: "set_board", board }) : edit(table, { board }));

function setRuling(table, ruling, option) {
  const { played, rulings } = table.view;
  return played ? table.play({ do: "set_ruling", ruling, option }) : edit(table, { rulings: { ...rulings, [ruling]: option } });
}

function combatantForm(table, title, given, submit) {
  const part = field(table.forms.combatant, given, table.scene());
  table.form(title, part, submit);
  return part;
}

export function addCombatant(table, given = table.view.newcomer) {
  const add = (combatant) => (table.view.played ? table.play({ do: "add", combatant }) : edit(table, { combatants: [...table.combatants, combatant] }));
  combatantForm(table, say("table.add-combatant"), given, add);
}

export async function editCombatant(table, name, index) {
  const { values } = await table.ask("numbers", { name });
  const { played } = table.view;
  const change = (combatant) => (played ? table.play({ do: "amend", combatant }) : edit(table, { combatants: table.combatants.toSpliced(index, 1, combatant) }));
  combatantForm(table, say("table.edit"), values, change).element.querySelector("[name=name]").readOnly = played > 0;
}

/** The next of a kind, on a free square: "Kobold 3" after "Kobold 2". */
export async function copyCombatant(table, original) {
  const { values } = await table.ask("numbers", { name: original });
  const kind = original.replace(/\s*\d+$/, "");
  let number = 2;
  while (table.view.seats.some(({ name }) => name === `${kind} ${number}`)) number++;
  addCombatant(table, { ...values, name: `${kind} ${number}`, at: table.view.newcomer.at });
}

export const dropCombatant = (table, index) => edit(table, { combatants: table.combatants.toSpliced(index, 1) });

export function terrain(table) {
  const schema = table.forms.board;
  const zones = () => table.form(say("table.terrain"), field(schema, table.view.terrain, table.scene()), (board) => setBoard(table, board));
  const buttons = table.view.board.zones
    ? button(say("table.terrain"), zones, { "data-do": "terrain" })
    : Object.entries(schema.properties).map(([kind, { title }]) => button(title, () => paint(table, kind, title), { "data-do": kind }));
  return el("div", { class: "buttons" }, buttons);
}

function paint(table, kind, title) {
  const board = table.view.terrain;
  const squares = new Map((board[kind] ?? []).map((square) => [String(square), square]));
  const pick = () => table.board.pick({ choose, chosen: [...squares.values()] });
  const choose = (square) => {
    if (!squares.delete(String(square))) squares.set(String(square), square);
    pick();
  };
  const part = { element: el("p", { class: "paint" }, say("table.paint")), value: () => [...squares.values()] };
  table.form(title, part, (all) => setBoard(table, { ...board, [kind]: all }));
  pick();
}

export function houseRules(table) {
  const chosen = table.view.rulings;
  const ruling = ({ id, title, readings }) => {
    const radio = (option) => ({ type: "radio", id: `${id}:${option}`, name: id, checked: chosen[id] === option, onchange: () => setRuling(table, id, option) });
    const reading = ({ option, text }) => el("label", { class: "tick" }, el("input", radio(option)), text);
    return el("fieldset", { class: "list" }, el("legend", {}, title), readings.map(reading));
  };
  return table.fold("rulings", say("table.house-rules"), () => table.rulings.filter(({ id }) => id in chosen).map(ruling));
}
