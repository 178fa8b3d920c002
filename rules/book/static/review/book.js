// @ts-check
// Every entry of this language, the review's own words among them.
import { root } from "../js/page.js";
/** @import { Book, Entry, Part } from "./types.d.ts" */

/** @param {string} name */
async function fetched(name) {
  const reply = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply.json();
}

const address = decodeURIComponent(location.pathname.slice(root.pathname.length));
export const pageName = address.replace(/(^|\/)$/, "$1index").replace(/\.html$/, "");

/** @type {[Book, Part[]]} */
export const [book, heard] = await Promise.all([fetched("book.json"), fetched(`pages/${pageName}.json`)]);

export const entries = Object.entries(book.catalogs).flatMap(([catalog, own]) =>
  own.map((one) => Object.assign(one, { catalog, id: JSON.stringify([one.context ?? catalog, one.english, one.plural]) })),
);
export const byId = new Map(entries.map((one) => [one.id, one]));
export const byContext = new Map(entries.map((one) => [one.context, one]));
const names = new Map(book.catalogs.names.map((one) => [one.english, one]));

/** @param {Part} part */
export const entryOf = (part) => (part.context ? byContext.get(part.context) : names.get(part.name ?? ""));

/**
 * A part, and all those within it.
 * @param {Part} part
 * @returns {Part[]}
 */
export const partsOf = (part) => [part, ...Object.values(part.slots ?? {}).flatMap((slot) => (slot.parts ?? []).flatMap(partsOf))];

/** @param {Part} part */
export const entriesIn = (part) => partsOf(part).flatMap((one) => entryOf(one) ?? []);

/** @param {Pick<Entry, "context" | "catalog">} entry */
export const isProse = (entry) => !entry.context && entry.catalog !== "names";

/** @param {Entry} entry */
export function kindOf(entry) {
  if (isProse(entry)) return entry.search ? "search" : "text";
  if (!entry.context) return "name";
  return /^\w+\.(event|refusal|story)\./.test(entry.context) ? "sentence" : "label";
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} facts
 */
export function say(key, facts = {}) {
  const entry = /** @type {Entry} */ (byContext.get(`interface.review.${key}`));
  return (entry.state ? entry.english : entry.forms[0]).replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/** @param {string} catalog */
export function titleOf(catalog) {
  const group = { narration: "sentence", interface: "label", names: "name" }[catalog];
  if (group) return say(`group-${group}`);
  const game = byContext.get(`interface.game.${catalog.split("/").find((one) => byContext.has(`interface.game.${one}`))}`);
  const titles = [game, book.catalogs[catalog]?.[0]].map((one) => one && (one.state ? one.english : one.forms[0]));
  return [...new Set(titles.filter(Boolean))].join(": ") || catalog;
}
