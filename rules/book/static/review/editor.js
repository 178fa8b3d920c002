// @ts-check
// One entry beside its English and its notes. Every keystroke is saved, so there is no Save.
import { button, el } from "../js/page.js";
import { isShown, topOf, underBar } from "../theme/place.js";
import { book, entryOf, isProse, partsOf, say } from "./book.js";
import { helpFor, lostFrom, numbersDiffer, slipsIn } from "./hints.js";
import { drawn, fromTyped, toTyped } from "./markup.js";
import { badge, checkbox, english, notes, sheet, tick, wordings } from "./pieces.js";
import { inHers, retold } from "./sentences.js";
import { allSpots, reading } from "./spots.js";
import { draftOf, edit, forget, inherited, ownWording, same, save, stateOf, whenChanged, workOn } from "./work.js";
/** @import { Entry, Spot, Work } from "./types.d.ts" */

const [heading, body, foot] = [el("div"), el("div", { class: "review-body", tabindex: -1 }), el("div", { class: "review-foot" })];
const dialog = sheet("editor", [heading], body, foot);
/** @type {(() => void) | undefined} */
let refresh;
whenChanged(() => dialog.open && refresh?.());
dialog.addEventListener("close", () => markCurrent());

/** @param {Element | null} [host] */
function markCurrent(host) {
  document.querySelector(".review-current")?.classList.remove("review-current");
  host?.classList.add("review-current");
  if (!host || !isShown(host)) return;
  host.scrollIntoView({ block: "nearest" }); // the steps of an example scroll in a box
  scrollBy(0, topOf(host) - underBar() - 12);
}

/** @param {number} index */
function numbersOf(index) {
  const all = book.counts.flatMap((form, number) => (form === index ? [number] : []));
  return all.slice(0, 3).join(", ") + (all.length > 3 ? "…" : "");
}

/**
 * The box for one form, with what it lacks.
 * @param {Entry} entry
 * @param {number} index
 */
function field(entry, index) {
  const store = () => edit(entry, { forms: draftOf(entry).forms.with(index, fromTyped(entry, box.value)) });
  /** @type {HTMLTextAreaElement} */
  const box = el("textarea", { rows: 1, dir: "auto", autocapitalize: "off", oninput: store });
  const lost = el("p", { class: "review-slip" });
  /** @param {string} piece */
  function insert(piece) {
    box.setRangeText(piece, box.selectionStart, box.selectionEnd, "end");
    box.focus();
    store();
  }
  function update() {
    const { forms } = draftOf(entry);
    if (fromTyped(entry, box.value) !== forms[index]) box.value = toTyped(entry, forms[index]);
    const scrolled = body.scrollTop;
    box.style.height = "0";
    box.style.height = `${box.scrollHeight + 2}px`;
    body.scrollTop = scrolled;
    const pieces = lostFrom(entry, forms, index);
    lost.hidden = !pieces.length;
    lost.replaceChildren(say("lost"), ...pieces.map((piece) => button(piece, () => insert(piece))));
  }
  const label = entry.forms.length > 1 ? say("for-numbers", { value: numbersOf(index) }) : say("yours");
  return { node: el("div", {}, el("label", {}, el("small", {}, label), box), lost), update };
}

/** @param {unknown[]} children */
const notice = (...children) => el("div", { class: "notice" }, ...children);

/**
 * What has happened to this entry in the book, and what she can do about it.
 * @param {Entry} entry
 */
function news(entry) {
  const earlier = inherited(entry);
  if (stateOf(entry) === "overtaken") {
    const choices = [button(say("keep-mine"), () => edit(entry, { was: [entry.forms] })), " ", button(say("take-theirs"), () => revert(entry))];
    return notice(say("overtaken"), wordings(entry.forms), choices);
  }
  if (earlier) {
    const adopt = () => {
      edit(entry, { forms: entry.forms.map((_, index) => earlier.forms[index] ?? "") });
      forget(earlier);
    };
    return notice(say("inherited"), english(earlier.english), wordings(earlier.forms), button(say("use-earlier"), adopt));
  }
  if (entry.state !== "stale") return "";
  const faults = entry.faults && el("p", { lang: "en" }, entry.faults.join(" "));
  return notice(say("stale"), faults, entry.previous && [" ", say("earlier-english"), english(entry.previous)]);
}

/** What she has just given up, in case her finger slipped. @type {Map<Entry, Work>} */
const reverted = new Map();

/** @param {Entry} entry */
function revert(entry) {
  reverted.set(entry, draftOf(entry));
  forget(entry);
}

/** @param {Entry} entry */
function undoButton(entry) {
  const [work, gone] = [workOn(entry), reverted.get(entry)];
  if (work) return !same(work.forms, entry.forms) && stateOf(entry) !== "overtaken" ? button(say("revert"), () => revert(entry)) : "";
  return gone ? button(say("restore"), () => save(gone)) : "";
}

/**
 * The names and terms in a sentence. Each opens just after it, so that Previous leads back.
 * @param {Entry} entry
 * @param {Entry[]} queue
 * @param {Spot} [spot]
 */
function wordButtons(entry, queue, spot) {
  const parts = new Map((spot?.part ? partsOf(spot.part) : []).map((part) => [entryOf(part), part]));
  return [...parts].flatMap(([word, part]) => {
    if (!word || word === entry) return [];
    const around = queue.filter((one) => one !== word).flatMap((one) => (one === entry ? [entry, word] : [one]));
    return [button(drawn(retold(part, inHers, false)), () => openEditor(word, around))];
  });
}

/**
 * @param {"previous" | "next"} name
 * @param {Entry | undefined} entry
 * @param {Entry[]} queue
 */
function stepButton(name, entry, queue) {
  function step() {
    if (entry) openEditor(entry, queue);
    foot.querySelector(`[name=${name}]`).focus();
  }
  return button(say(name), step, { name, disabled: !entry });
}

/**
 * @param {Entry} entry
 * @param {Entry[]} queue what Previous and Next go through
 * @param {Spot} [tapped]
 */
export function openEditor(entry, queue, tapped) {
  const own = allSpots().filter((one) => one.entry === entry);
  const spot = tapped ?? own.find((one) => one.host && isShown(one.host)) ?? own[0];
  const at = queue.indexOf(entry);
  const fields = entry.forms.map((_, index) => field(entry, index));
  const [told, slips, preview, undo] = [el("div"), el("div", { class: "review-slip", role: "status" }), el("div", { class: "review-preview" }), el("div")];
  const [native, overrule] = [tick(entry), checkbox(say("overrule"), (overruled) => edit(entry, { overruled }))];
  const words = wordButtons(entry, queue, spot);

  refresh = () => {
    const { forms, overruled } = draftOf(entry);
    heading.replaceChildren(badge(entry), el("small", {}, say("place", { number: at + 1, count: queue.length })));
    told.replaceChildren(news(entry));
    for (const one of fields) one.update();
    const doubt = numbersDiffer(entry, forms);
    slips.replaceChildren(...[...slipsIn(entry, forms), doubt && !overruled && say("numbers")].filter(Boolean).map((text) => el("p", {}, text)));
    overrule.input.checked = overruled;
    overrule.label.hidden = !doubt && !overruled;
    const read = spot?.part?.slots ? reading(spot, inHers) : isProse(entry) && ownWording(entry) && /[*`[]/.test(forms[0]) && forms[0];
    preview.replaceChildren(...(read ? [el("small", {}, say("in-place")), el("p", { dir: "auto" }, drawn(read))] : []));
    undo.replaceChildren(undoButton(entry));
    native.refresh();
  };

  const source = [entry.english, entry.plural ?? []].flat().map((text) => el("p", {}, toTyped(entry, text)));
  const content = [
    el("small", {}, say("english")),
    el("div", { class: "review-source", lang: "en", dir: "ltr" }, source),
    told,
    fields.map((one) => one.node),
    slips,
    overrule.label,
    preview,
    words.length > 0 && el("div", { class: "review-words" }, el("small", {}, say("made-of")), words),
    notes(entry),
    el("ul", { class: "review-notes" }, helpFor(entry).map((line) => el("li", {}, line))),
    undo,
  ];
  body.replaceChildren(el("div", {}, content));
  foot.replaceChildren(native.label, stepButton("previous", queue[at - 1], queue), stepButton("next", queue[at + 1], queue));
  if (!dialog.open) dialog.showModal();
  body.focus(); // not a field, or the keyboard would cover what she has come to read
  body.scrollTop = 0;
  refresh();
  markCurrent(spot?.host);
}
