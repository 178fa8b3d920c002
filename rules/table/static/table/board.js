// The engine's picture of the board, on which squares can be chosen by touch or by keyboard.
import { el, say } from "../js/page.js";

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  element = el("div", { class: "field", tabindex: 0, role: "application", "aria-label": say("table.board-keys") });
  place = el("p", { class: "cursor-place", "aria-live": "polite" });
  #cursor = [1, 1];
  #picking = null;

  constructor() {
    this.element.onclick = (event) => {
      if (!this.#picking) return;
      const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      const { first, cell, margin } = this.layout;
      this.#moveCursor([point.x, point.y].map((along, axis) => first[axis] + Math.floor((along - margin) / cell)));
      this.#picking.choose(this.#cursor);
    };
    this.element.onkeydown = (event) => {
      if (!this.#picking || !(event.key in KEYS || ["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      if (event.key in KEYS) this.#moveCursor(this.#cursor.map((at, axis) => at + KEYS[event.key][axis]));
      else this.#picking.choose(this.#cursor);
    };
  }

  show(layout) {
    this.layout = layout;
    this.element.innerHTML = layout.svg; // the engine escapes every name in it
    this.svg = this.element.firstChild;
    this.svg.style.minWidth = `${this.svg.width.baseVal.value * 0.72}px`; // keeps a square fit for a finger
    this.#mark();
  }

  /** Scrolls a large board, but not the page, to the cursor or to whoever is acting. */
  reveal() {
    const shown = this.svg.querySelector(".cursor") ?? this.svg.querySelector(".acting");
    if (!shown) return;
    const [inner, outer] = [shown, this.element].map((one) => one.getBoundingClientRect());
    const offCentre = (start, end) =>
      inner[start] < outer[start] || inner[end] > outer[end] ? (inner[start] + inner[end] - outer[start] - outer[end]) / 2 : 0;
    this.element.scrollBy(offCentre("left", "right"), offCentre("top", "bottom"));
  }

  /** Until `stop`, passes each chosen square to `choose`. `open` and `chosen` are shaded. */
  pick({ choose, open = [], chosen = [], from }) {
    this.#picking = { choose, open, chosen };
    if (from) this.#cursor = from;
    this.#mark();
    if (from) this.reveal();
  }

  stop() {
    this.#picking = null;
    this.place.textContent = "";
    this.#mark();
  }

  #moveCursor(square) {
    const { first, last } = this.layout;
    this.#cursor = square.map((at, axis) => Math.max(first[axis], Math.min(at, last[axis])));
    this.place.textContent = `(${this.#cursor.join(", ")})`;
    this.#mark();
    this.svg.querySelector(".cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #mark() {
    this.element.querySelectorAll(".mark").forEach((old) => old.remove());
    this.element.classList.toggle("picking", Boolean(this.#picking));
    if (!this.#picking) return;
    const { first, cell, margin } = this.layout;
    const marks = { open: this.#picking.open, chosen: this.#picking.chosen, cursor: [this.#cursor] };
    for (const [kind, squares] of Object.entries(marks)) {
      for (const square of squares) {
        const [x, y] = square.map((at, axis) => margin + (at - first[axis]) * cell + 2);
        const mark = document.createElementNS(this.svg.namespaceURI, "rect");
        const attributes = { class: `mark ${kind}`, "data-square": square, x, y, width: cell - 4, height: cell - 4, rx: 4 };
        for (const pair of Object.entries(attributes)) mark.setAttribute(...pair);
        this.svg.append(mark);
      }
    }
  }
}
