// @ts-check
// What a GM's own rulings may hold, whether she types them or they come by a link or a file.
import { say } from "../page.js";

/** @typedef {import("./kept.js").OwnRuling} OwnRuling */

export const LIMITS = { count: 50, title: 80, text: 1000, size: 50, link: 8000 }; // a fight's size is in KB

/** A reason that the reader is told as it stands. */
export class Refusal extends Error {}

/**
 * @param {OwnRuling[]} rulings
 * @throws {Refusal}
 */
export function checkLimits(rulings) {
  if (rulings.length > LIMITS.count) throw new Refusal(say("script.own-too-many", { limit: LIMITS.count }));
  for (const ruling of rulings) {
    for (const part of /** @type {const} */ (["title", "text"])) {
      const count = [...ruling[part].trim()].length;
      if (!count) throw new Refusal(say("script.own-empty"));
      if (count > LIMITS[part]) throw new Refusal(say("script.own-too-long", { name: say(`script.own-${part}`), count, limit: LIMITS[part] }));
    }
    if ((ruling.fight?.length ?? 0) > LIMITS.size * 1000) throw new Refusal(say("script.own-too-big", { name: ruling.title, limit: LIMITS.size }));
  }
}

/**
 * Rulings from outside, with just the fields that we know.
 * @param {any} list
 * @returns {OwnRuling[]}
 * @throws if they have another shape, or pass a limit
 */
export function readRulings(list) {
  const rulings = list.map((/** @type {OwnRuling} */ { id, game, title, text, rules, fight }) => {
    if (![id, game, title, text, ...rules.values(), fight ?? ""].every((one) => typeof one === "string")) throw new TypeError("not a ruling");
    return { id, game, title, text, rules, ...(fight && { fight }) };
  });
  checkLimits(rulings);
  return rulings;
}
