// Loads the engine, and opens, saves and shares fights.
import { edition, RULING } from "../js/editions.js";
import { houseRules } from "../js/house-rules.js";
import { button, copyLink, data, el, say, stored } from "../js/page.js";
import { connect } from "./engine.js";
import { recall } from "./memory.js";
import { linkTo, readFile, readLink, saveFile } from "./sharing.js";
import { Table } from "./table.js";

const home = document.getElementById("table");
const dialogue = el("div", { id: "table-question", role: "status" });

function tell(text) {
  dialogue.replaceChildren(el("p", { class: "notice" }, text));
  dialogue.scrollIntoView({ block: "center" });
}

/** Resolves to the value of the answer that is chosen. */
function choose(question, answers) {
  return new Promise((resolve) => {
    const answer = ([value, label]) =>
      button(label, () => {
        dialogue.replaceChildren();
        resolve(value);
      });
    dialogue.replaceChildren(el("div", { class: "banner" }, question, answers.map(answer)));
    dialogue.querySelector("button").focus();
  });
}

const CANCEL = () => [null, say("table.cancel")];

/** The open fight stays if the new one cannot be read, or if its GM wants to keep it. */
async function replace(table, request, facts, own = true) {
  const unreadable = table.own && "data" in facts && (await table.ask("check", facts)).problem;
  if (unreadable) return table.view ? table.complain(unreadable) : tell(unreadable.text);
  if (table.own && !(await choose(say("table.replace"), [[true, say("table.replace-yes")], CANCEL()]))) return;
  const wasOwn = table.own;
  table.own = own;
  dialogue.replaceChildren();
  const { problem } = await table.send(request, facts);
  if (problem) table.own = wasOwn;
  if (problem && !table.view) tell(problem.text);
  if (!problem) home.scrollIntoView({ block: "nearest" });
}

async function startNew(table, systems) {
  const games = systems.map((system) => [system, say(`game.${system}`)]);
  const system = await choose(say("table.choose-game"), table.view ? [...games, CANCEL()] : games);
  if (system) await replace(table, "new", { system, rulings: houseRules() }, false);
}

async function followLink(table) {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("file") && !given.has("example")) return;
  try {
    if (given.has("file")) await replace(table, "open", { data: await readLink(given.get("file")) });
    else {
      const fight = (await data("_static/table/examples.json"))[given.get("example")][given.get("fight") ?? 0];
      // An example that holds in both editions names neither.
      const rulings = fight.system === "dnd5e" ? { [RULING]: given.get("edition") ?? edition(), ...fight.rulings } : fight.rulings;
      const step = Number.parseInt(given.get("step"));
      await replace(table, "open", { text: JSON.stringify({ ...fight, rulings }), step: Number.isNaN(step) ? null : step }, false);
    }
  } catch {
    tell(say("table.broken-link"));
  }
  history.replaceState(null, "", location.pathname); // so that a reload keeps what is played next
  dispatchEvent(new HashChangeEvent("hashchange"));
}

async function restore(table) {
  const memory = recall();
  if (!memory) return;
  Object.assign(table, { own: memory.own, waiting: new Set(memory.waiting) });
  const { problem } = await table.send("open", { text: memory.file, step: memory.step });
  if (problem) {
    tell(problem.text);
    dialogue.append(button(say("table.save"), () => saveFile(memory.file, "fight.json")));
  }
}

function addTools(table, systems) {
  const saved = async () => (await table.ask("save")).text;
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files;
    if (file) await replace(table, "open", { data: await readFile(file) });
    picker.value = "";
  };
  const tool = (name, act) => button(say(`table.${name}`), act, { id: `table-${name}` });
  const tools = {
    new: tool("new", () => startNew(table, systems)),
    open: tool("open", () => picker.click()),
    save: tool("save", async () => saveFile(await saved(), `${table.view.system}-fight.json`)),
    share: tool("share", async () => copyLink(await linkTo(await saved()), tools.share)),
  };
  const onchange = ({ target }) => stored.set("real dice", target.checked ? "yes" : "no");
  const realDice = el("input", { type: "checkbox", id: "table-real-dice", checked: stored.get("real dice") === "yes", onchange });
  table.ondraw = () => (tools.save.disabled = tools.share.disabled = !table.view);
  table.ondraw();
  table.tools.append(...Object.values(tools), picker, el("label", { class: "tick" }, realDice, say("table.real-dice")));
}

async function start() {
  const bar = el("progress", { value: 0 });
  home.append(el("label", { class: "loading" }, say("table.loading"), bar));
  const [{ ask, systems }, entries, rulings] = await Promise.all([
    connect(home.dataset, (share) => (bar.value = 0.9 * share)),
    data("rules.json"),
    data("_static/rulings.json"),
  ]);
  const table = new Table({ ask, rulings, rules: new Map(entries.map((entry) => [entry.id, entry])) });
  addTools(table, systems);
  home.replaceChildren(dialogue, table.element);
  addEventListener("hashchange", (event) => event.isTrusted && followLink(table));
  await restore(table);
  await followLink(table);
  if (!table.view && !dialogue.children.length) await startNew(table, systems);
}

start().catch((error) => {
  console.error(error);
  home.replaceChildren(el("p", { class: "notice", role: "alert" }, say("script.load-failed")));
});
