// @ts-check
// What a query says apart from its subject: which game, which edition, and who is in its story.
import { cast, gameNames } from "./language.js";
import { stem, words } from "./terms.js";

/** @typedef {import("./matching.js").Weighted} Weighted */

const YEARS = ["2014", "2024"];
const SCENERY = 0.35; // the weight of "fighter" and "orc", which seldom say what is asked

/**
 * @param {string} text
 * @param {string} language
 * @returns {{ words: Weighted, game?: string, edition?: string }}
 */
export function readQuery(text, language) {
  const stems = (/** @type {string} */ some) => words(some).map((word) => stem(word, language));
  const [typed, said] = [words(text), stems(text)];
  const [named, naming] = [new Set(), new Set()];
  for (const [game, names] of Object.entries(gameNames)) {
    for (const name of names.map(stems)) {
      const start = said.findIndex((_, at) => name.length && name.every((part, next) => said[at + next] === part));
      if (start < 0) continue;
      named.add(game);
      name.forEach((_, next) => naming.add(start + next));
    }
  }
  const years = YEARS.filter((year) => typed.includes(year));
  if (years.length) named.add("dnd5e");
  const scenery = new Set(stems(cast));
  const subject = naming.size < typed.length ? typed.filter((_, at) => !naming.has(at)) : typed;
  return {
    words: new Map(subject.map((word) => [word, scenery.has(stem(word, language)) ? SCENERY : 1])),
    game: named.size === 1 ? [...named][0] : undefined,
    edition: years.length === 1 ? years[0] : undefined,
  };
}
