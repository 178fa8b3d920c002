// The parts of the table that show the turn and ask what happens next. `table` is the controller in table.js.
import { button, el, root, say } from "../js/page.js";
import * as setup from "./setup.js";

const START = ["roll_initiative", "begin"];

export function ruleLink(table, id, label) {
  const rule = table.rules.get(id);
  return rule && el("a", { href: new URL(rule.url, root) }, label ?? rule.title);
}

export const sentence = ({ text, language }) =>
  el("span", language && language.replace("_", "-") !== document.documentElement.lang ? { lang: language, class: "untranslated" } : {}, text);

export const explained = (table, problem) => [sentence(problem), " ", ruleLink(table, problem.rule, say("table.rule"))];

export const budget = (seat) => el("div", { class: "budget" }, seat.budget.map(([label, left]) => el("span", { class: !left && "spent" }, `${label}: ${left}`)));

export function turn(view) {
  const seat = view.seats.find(({ name }) => name === view.acting);
  return [el("b", { id: "table-status" }, status(view)), seat && [" ", el("small", {}, seat.hp)]];
}

/** The last step and, if it only declined something, those back to the one that did more. */
export function latest({ log }) {
  const first = Math.max(log.findLastIndex(({ declined }) => !declined), 0);
  return log.slice(first).flatMap(({ sentences }) => sentences.flatMap((one) => [sentence(one), " "]));
}

function status({ phase, round, acting }) {
  if (phase === "before") return say("table.setup");
  if (phase === "after") return say("table.over");
  const when = round ? say("table.round", { round }) : say("table.surprise-round");
  return acting ? `${when} · ${say("table.turn", { who: acting })}` : when;
}

function commandButtons(table, commands, by) {
  const title = (command) => table.forms.commands[command.do].title;
  const open = commands.filter((command) => !command.closed);
  const closed = commands.filter((command) => command.closed);
  // The second half of a double tap would land on the next combatant's button.
  const give = (command) => (event) => (command.do === "end_turn" && event.detail > 1) || table.command(command.do, by);
  const press = (command) => button(title(command), give(command), { "data-do": command.do });
  const reason = (command) => el("li", { "data-closed": command.do }, el("b", {}, title(command)), ": ", explained(table, command.closed));
  return [
    el("div", { class: "buttons" }, open.map(press)),
    closed.length > 0 && table.fold(`closed ${Boolean(by)}`, say("table.closed"), () => el("ul", {}, closed.map(reason))),
  ];
}

function question(table, offer) {
  const answer = (what, more) => () => table.play({ by: offer.to, do: what, offer: offer.kind, ...more });
  const choices = offer.choices.length ? offer.choices : [[undefined, say("table.yes")]];
  const keepWaiting = () => {
    table.waiting.add(offer.to);
    answer("decline")();
  };
  return el(
    "div",
    { class: "question", "data-offer": `${offer.to} ${offer.kind}` },
    el("p", {}, el("b", {}, offer.text), " ", ruleLink(table, offer.rule, say("table.rule"))),
    el(
      "div",
      { class: "buttons" },
      choices.map(([choice, label]) => button(label, answer("accept", { choice }), { "data-do": "accept" })),
      offer.moves && choices.map(([choice]) => button([say("table.pick-on-board"), choices.length > 1 && ` (${choice})`], () => table.steer(offer, choice))),
      offer.kind !== "choice" && button(say("table.no"), answer("decline"), { "data-do": "decline" }),
      offer.kind === "resume" && button(say("table.waiting"), keepWaiting),
    ),
  );
}

/** The hits whose damage the game leaves to the GM. */
function hitButtons(table) {
  const deal = (hit) =>
    button(`${table.forms.commands.damage.title}: ${hit.target} (${hit.amount})`, () => table.command("damage", null, hit), { "data-do": "damage" });
  return el("div", { class: "buttons hits-due" }, table.view.hits.map(deal));
}

export function choices(table) {
  const { view } = table;
  if (view.offers.length) return [hitButtons(table), view.offers.map((offer) => question(table, offer))];
  const seat = view.seats.find(({ name }) => name === view.by);
  const starts = view.gm.filter((command) => START.includes(command.do) && !command.closed && view.seats.length);
  const names = view.seats.map(({ name }) => el("option", { value: name, selected: name === view.by }, name));
  const actor = el("select", { id: "actor", onchange: () => table.send("show", { by: actor.value }) }, !view.by && el("option", {}, say("table.nobody")), names);
  const stepIn = (who) =>
    button(say("table.step-in", { who }), () => {
      table.waiting.delete(who);
      table.draw();
    });
  return [
    !view.played && el("div", { class: "buttons" }, button(say("table.add-combatant"), () => setup.addCombatant(table), { "data-do": "enlist" })),
    hitButtons(table),
    commandButtons(table, starts, null),
    seat && budget(seat),
    view.played > 0 && commandButtons(table, view.commands, view.by),
    view.played > 0 && el("label", { class: "actor" }, say("table.acting-as"), " ", actor),
    el("div", { class: "buttons" }, [...table.waiting].map(stepIn)),
  ];
}

export function gmWord(table) {
  const commands = table.view.gm.filter((command) => !START.includes(command.do));
  return table.view.played > 0 && table.fold("gm", say("table.gm"), () => commandButtons(table, commands, null));
}
