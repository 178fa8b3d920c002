// The table's controller. It holds no rule: it sends steps to the engine and shows the replies.
import { button, el, say, stored } from "../js/page.js";
import { Board } from "./board.js";
import { askDie } from "./dice.js";
import { field } from "./fields.js";
import { log, roster } from "./lists.js";
import { remember } from "./memory.js";
import * as panels from "./panels.js";
import { pathField } from "./places.js";
import * as setup from "./setup.js";

export class Table {
  board = new Board();
  tools = el("div", { class: "buttons tools" });
  waiting = new Set(); // those who delay and do not want to be asked
  #folds = new Set();
  #busy = false;
  #parts = Object.fromEntries(["notice", "turn", "latest", "panel", "gm", "setup"].map((name) => [name, el("div", { id: `table-${name}` })]));
  #lists = [roster(this), log(this)];
  #undo = button(say("table.undo"), () => this.#wind("undo"), { id: "table-undo" });
  #redo = button(say("table.redo"), () => this.#wind("redo"), { id: "table-redo" });

  constructor({ ask, rules, rulings }) {
    Object.assign(this, { ask, rules, rulings });
    const { notice, turn, latest, panel, gm, setup } = this.#parts;
    const [roster, log] = this.#lists.map(({ element }) => element);
    notice.role = "alert";
    latest.ariaLive = "polite";
    panel.tabIndex = -1;
    const bar = el("div", { class: "turn-bar" }, turn, this.#undo, this.#redo);
    const onkeydown = ({ key }) => key === "Escape" && panel.querySelector("form") && this.draw();
    const scene = el("div", { hidden: true, onkeydown }, bar, this.board.element, this.board.place, latest, notice, panel, gm);
    this.element = el("div", { class: "columns" }, scene, el("div", {}, roster, setup, this.tools, log));
  }

  /** Sends a request and shows its outcome. Resolves to the reply. */
  async send(request, facts) {
    if (this.#busy) return { problem: {} };
    this.#busy = this.element.ariaBusy = true;
    const reply = await this.ask(request, facts);
    this.#busy = this.element.ariaBusy = false;
    const { view, combatants, forms, kept, problem } = reply;
    if (view) {
      Object.assign(this, { view }, forms && { combatants, forms }, kept && { kept });
      this.own ||= ["play", "edit"].includes(request);
      this.draw();
    }
    if (problem) this.complain(problem);
    return reply;
  }

  draw() {
    const { view } = this;
    const focused = this.element.contains(document.activeElement) && document.activeElement;
    for (const name of this.waiting) if (!view.seats.some((seat) => seat.name === name && seat.delaying)) this.waiting.delete(name);
    this.element.firstChild.hidden = false;
    this.#undo.disabled = !view.undo;
    this.#redo.disabled = !view.redo;
    this.board.stop();
    this.board.show(view.board);
    this.#fill("notice", view.stopped && this.#stopped(view.stopped));
    this.#fill("turn", panels.turn(view));
    this.#fill("latest", panels.latest(view));
    this.#fill("panel", panels.choices(this));
    this.#fill("gm", panels.gmWord(this));
    for (const list of this.#lists) list.draw(view);
    this.#fill("setup", setup.terrain(this), setup.houseRules(this));
    if (focused && !focused.isConnected) (document.getElementById(focused.id) ?? this.#parts.panel).focus({ preventScroll: true });
    this.board.reveal();
    const memory = { file: this.kept, step: view.played, own: this.own, waiting: [...this.waiting] };
    if (!remember(memory)) this.complain({ text: say("table.not-stored") });
    this.ondraw();
  }

  /** A `details` that stays open across redraws. `contents` is called only once it is open. */
  fold(key, label, contents) {
    const summary = el("summary", {}, label);
    const fill = () => details.children.length > 1 || details.append(...[contents()].flat(2).filter(Boolean));
    const ontoggle = () => (details.open ? this.#folds.add(key) && fill() : this.#folds.delete(key));
    const details = el("details", { open: this.#folds.has(key), ontoggle, "data-fold": key }, summary);
    if (details.open) fill();
    return details;
  }

  async play(step, faces = [], real = stored.get("real dice") === "yes") {
    const { roll, view } = await this.send("play", { step, faces, real });
    if (roll) askDie(this, roll, faces, (faces, real) => this.play(step, faces, real));
    const offer = this.#unwanted(view);
    if (offer) await this.play({ by: offer.to, do: "decline", offer: "resume" });
  }

  async command(command, by, given = {}) {
    if (command === "add") return setup.addCombatant(this);
    const schema = this.forms.commands[command];
    const play = (values) => this.play({ ...values, do: command, ...(by && { by }) });
    if (!Object.keys(schema.properties).length) return play({});
    const { values } = by ? await this.ask("suggest", { by, do: command }) : { values: given };
    const start = command === "ready" ? { action: { target: values.target } } : values;
    this.form(schema.title, field(schema, start, this.scene(by, command)), play);
  }

  /** Accepts an offer to move, along a path of the GM's choosing. */
  steer(offer, choice) {
    const path = pathField({}, { ...this.scene(offer.to), later: true }, () => offer.moves);
    this.form(offer.text, path, (path) => this.play({ by: offer.to, do: "accept", offer: offer.kind, choice, path }));
  }

  scene = (by, command) => ({ view: this.view, board: this.board, ask: this.ask, by, command });

  form(title, part, submit, buttons) {
    const onsubmit = (event) => {
      event.preventDefault();
      submit(part.value());
    };
    const ok = submit && el("button", {}, say("table.ok"));
    const foot = el("div", { class: "buttons" }, ok, buttons, button(say("table.cancel"), () => this.draw()));
    const form = el("form", { onsubmit }, el("h2", {}, title), part.element, foot);
    this.#fill("notice");
    this.#fill("latest");
    this.#fill("panel", form);
    const onBoard = form.querySelector("output, .paint");
    foot.scrollIntoView({ block: "nearest" });
    (onBoard ? this.board.element : form.querySelector("input, select, button")).focus();
  }

  complain(problem) {
    const key = problem.field?.split(".").at(-1).replace(/\[.*/, "");
    const control = [...this.#parts.panel.querySelectorAll("[name]")].find((one) => one.name === key);
    const label = control?.title || control?.closest("label")?.firstChild.textContent;
    control?.closest("details")?.setAttribute("open", "");
    this.#fill("notice", el("p", { class: "notice" }, label && `${label}: `, panels.explained(this, problem)));
    this.#parts.notice.scrollIntoView({ block: "nearest" });
  }

  #unwanted = (view) => view?.offers.find(({ kind, to }) => kind === "resume" && this.waiting.has(to));

  /** Undoes or redoes a step, and with it the answers that were given unasked. */
  async #wind(way) {
    let view;
    do ({ view } = await this.send(way));
    while (this.#unwanted(view) && view[way]);
  }

  #fill(part, ...children) {
    this.#parts[part].replaceChildren(...el("div", {}, ...children.flat(3)).childNodes);
  }

  #stopped(problem) {
    const resume = (label, drop) => button(say(label), () => this.send("resume", { drop }));
    return el("div", { class: "banner" }, el("span", {}, panels.explained(this, problem)), resume("table.retry", false), resume("table.drop", true));
  }
}
