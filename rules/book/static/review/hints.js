// @ts-check
// Slips that she can mend as she types. The check proper runs when her file is imported.
import { isProse, say } from "./book.js";
import { NUMBERED_LINK, SLOT, hasLines, toTyped, withoutLinks } from "./markup.js";
/** @import { Entry } from "./types.d.ts" */

/**
 * How to type what this entry holds.
 * @param {Entry} entry
 */
export function helpFor(entry) {
  const all = [entry.english, ...entry.forms].join(" ");
  const needs = {
    links: withoutLinks(entry.english) !== entry.english,
    slots: entry.braces,
    forms: entry.braces && all.includes("["),
    bold: all.includes("**"),
    lines: hasLines(entry),
  };
  return Object.entries(needs).flatMap(([key, needed]) => (needed ? [say(`help-${key}`)] : []));
}

/**
 * The placeholders and links that a form lacks, as she would type them.
 * @param {Entry} entry
 * @param {string[]} forms
 * @param {number} index
 */
export function lostFrom(entry, forms, index) {
  const [english, own] = [entry.plural ?? entry.english, forms[index]].map((text) => toTyped(entry, text));
  if (!own || entry.search) return [];
  const links = [...english.matchAll(NUMBERED_LINK)].filter((link) => !own.includes(`[${link[1]}:`));
  // The form for one may say its number in a word.
  const excused = index === 0 && forms.length > 1 ? (entry.notes?.find((note) => note.includes("plural form")) ?? "") : "";
  const slots = isProse(entry) ? [] : (english.match(SLOT) ?? []);
  return [...new Set([...links.map((link) => link[0]), ...slots.filter((slot) => !own.includes(slot) && !excused.includes(slot))])];
}

/**
 * @param {Entry} entry
 * @param {string[]} forms
 */
export function slipsIn(entry, forms) {
  const slots = entry.search ? [] : forms.flatMap((form) => withoutLinks(form).match(SLOT) ?? []);
  const unknown = new Set(slots.filter((slot) => !`${entry.english}${entry.plural}`.includes(slot)));
  return [
    ...[...unknown].map((value) => say("unknown", { value })),
    forms.some((form) => form.split("**").length % 2 === 0) && say("unpaired"),
    forms.some(Boolean) && !forms.every(Boolean) && say("empty-form"),
  ].filter(Boolean);
}

/** @param {string} text */
const numbers = (text) => [...new Set(withoutLinks(text).match(/\+?\p{Nd}+/gu))].toSorted().join();

/**
 * Whether her numbers are neither the English ones nor those that have passed the check.
 * @param {Entry} entry
 * @param {string[]} forms
 */
export function numbersDiffer(entry, forms) {
  const sound = [entry.english, ...(entry.state ? [] : entry.forms)].map(numbers);
  return !entry.search && forms.some((form) => form && !sound.includes(numbers(form)));
}
