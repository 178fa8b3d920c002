// Builds a form from the engine's schema. Each field is `{ element, value() }`.
// `scene` has the fight's `view`, the actor `by`, the `board` and `ask`.
import { button, el, say } from "../js/page.js";
import { pathField, squareField } from "./places.js";

const FEW = 4; // a longer form folds its optional fields away, apart from these:
const PROMINENT = ["power", "ambush", "condition", "until", "ongoing", "monster", "dex", "ranged", "kind", "range", "damage"];
let lists = 0;

const labelled = (schema, control) => (schema.title ? el("label", {}, el("span", {}, schema.title), control) : control);

export function field(schema, given, scene, { key, required = true, siblings } = {}) {
  given ??= schema.default;
  if (schema.oneOf) return variantField(schema, given, scene);
  if (schema.properties) return recordField(schema, given ?? {}, scene);
  if (key === "path") return pathField(schema, scene, siblings);
  if (key === "at") return squareField(schema, given, scene);
  if (schema.items) return listField(schema, given ?? [], scene);
  const choices = choicesFor(schema, key, scene);
  const attributes = { name: key, "aria-label": !schema.title && scene.label };
  if (schema.type === "boolean" && "default" in schema) {
    const box = el("input", { ...attributes, type: "checkbox", checked: given });
    return { element: el("label", { class: "tick" }, box, schema.title), value: () => box.checked };
  }
  if (choices) {
    const all = required || "default" in schema ? choices : [[undefined, say("table.nobody")], ...choices];
    if (given && !schema.enum && ["side", "role"].includes(key) && !all.some(([value]) => value === given)) all.push([given, given]);
    const select = el("select", attributes, all.map(([value, label]) => el("option", { value: value ?? "", selected: value === given }, label)));
    return { element: labelled(schema, select), value: () => all[select.selectedIndex]?.[0] };
  }
  const number = schema.type === "integer";
  const limits = number ? { type: "number", min: schema.minimum, max: schema.maximum } : { maxlength: schema.maxLength };
  const input = el("input", { ...attributes, ...limits, required, value: given, autocomplete: "off" });
  const element = el("div", {}, labelled(schema, input));
  if (scene.view.board.zones && (schema["x-holds"] === "zone" || !key)) {
    input.setAttribute("list", `zones-${++lists}`);
    element.append(el("datalist", { id: `zones-${lists}` }, scene.view.board.zones.map((value) => el("option", { value }))));
  }
  return { element, value: () => (input.value.trim() === "" ? undefined : number ? Number(input.value) : input.value) };
}

const effectNames = (seat) => seat.effects.map((effect) => effect.name);

/** Leaves open only the effects that the chosen target has. */
function matchEffects(select, seat) {
  for (const option of select.options) option.disabled = option.hidden = !effectNames(seat).includes(option.value);
  select.value = effectNames(seat)[0];
}

function choicesFor(schema, key, { view, by, command }) {
  const same = (names) => [...new Set(names)].map((name) => [name, name]);
  const actor = view.seats.find((seat) => seat.name === by);
  if (schema.type === "boolean") return [[true, say("table.yes")], [false, say("table.no")]];
  if (["combatant", "who"].includes(schema["x-holds"])) {
    const fits = (seat) => command !== "remove_effect" || seat.effects.length;
    return [...(schema.choices ?? []), ...same(view.seats.filter(fits).map((seat) => seat.name))];
  }
  if (key === "power") return same(actor.powers);
  if (key === "effect") return same(view.seats.flatMap(effectNames));
  if (key === "name" && command === "bonus_action") return same(actor.bonus_actions);
  return schema.choices && [...schema.choices];
}

function recordField(schema, given, scene) {
  const parts = {};
  const keys = Object.keys(schema.properties);
  const shown = () => (schema.shown ? schema.shown[parts.on.value()] : keys);
  const value = () => ({ do: schema.do, ...Object.fromEntries(shown().map((key) => [key, parts[key]?.value()])) });
  const needed = (key) => schema.required.includes(key) || ("shown" in schema && key === "who");
  const siblings = () => ({ do: schema.do, target: parts.target?.value() });
  for (const key of keys) parts[key] = field(schema.properties[key], given[key], scene, { key, required: needed(key), siblings });
  const folded = keys.filter((key) => keys.length > FEW && !schema.shown && !needed(key) && !PROMINENT.includes(key));
  const elements = (some) => some.map((key) => parts[key].element);
  const element = el(
    "fieldset",
    {},
    schema.title && !schema.do && el("legend", {}, schema.title),
    elements(keys.filter((key) => !folded.includes(key))),
    folded.length > 0 && el("details", {}, el("summary", {}, say("table.more")), el("div", {}, elements(folded))),
  );
  const review = () => keys.forEach((key) => (parts[key].element.hidden = !shown().includes(key)));
  element.addEventListener("change", ({ target }) => {
    review();
    if (target.name === "target") parts.path?.restart();
    if (target.name === "target" && schema.do === "remove_effect") matchEffects(element.querySelector("[name=effect]"), scene.view.seats.find(({ name }) => name === target.value));
    if (target.name === "side" && parts.monster) element.querySelector("[name=monster]").checked = target.value === "foes";
  });
  review();
  if (schema.do === "remove_effect") element.querySelector("[name=target]").dispatchEvent(new Event("change", { bubbles: true }));
  return { element, value };
}

/** One of several commands, as in the action that is readied. */
function variantField(schema, given, scene) {
  const select = el("select", { name: "action" }, schema.oneOf.map((one) => el("option", { value: one.do }, one.title)));
  const slot = el("div");
  let part;
  const build = () => {
    scene.board.stop();
    part = recordField(schema.oneOf[select.selectedIndex], given ?? {}, { ...scene, later: true });
    slot.replaceChildren(part.element);
  };
  select.onchange = build;
  build();
  return { element: el("div", { class: "wide" }, labelled(schema, select), slot), value: () => part.value() };
}

function listField(schema, given, scene) {
  const fixed = schema.minItems === schema.maxItems;
  const parts = new Set();
  const rows = el("div", { class: "rows" });
  const add = (item) => {
    const part = field(schema.items, item, { ...scene, label: schema.title ?? scene.label });
    const remove = () => {
      parts.delete(part);
      row.remove();
    };
    const row = el("div", {}, part.element, !fixed && button(say("table.delete"), remove));
    parts.add(part);
    rows.append(row);
  };
  (fixed ? Array.from({ length: schema.minItems }, (_, at) => given[at]) : given).forEach((item) => add(item));
  const more = !fixed && button(say("table.add"), () => add());
  return {
    element: el("fieldset", { class: "list" }, schema.title && el("legend", {}, schema.title), rows, more),
    value: () => [...parts].map((part) => part.value()),
  };
}
