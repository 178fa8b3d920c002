// @ts-check
// Two measures of how well a query matches each entry: all its words together, and its best line.
import { cached } from "./cached.js";

/**
 * @typedef {Map<string, number>} Weighted
 * @typedef {(word: string) => string[]} Cutter
 */

const [SATURATION, LENGTH] = [1, 0.6]; // BM25's k1 and b
const TYPICAL_RARITY = 5;

/**
 * @template T
 * @param {Map<string, T[]>} map
 * @param {string} key
 * @param {T} value
 */
const file = (map, key, value) => map.get(key)?.push(value) ?? map.set(key, [value]);

/** Each entry as one bag of terms, scored by BM25. */
export class Bags {
  /** @type {Map<string, [number, number][]>} */
  #postings = new Map();
  /** @type {Cutter} */
  #termsOf;

  /**
   * @param {Weighted[]} entries how often each has each word
   * @param {Cutter} cutter
   */
  constructor(entries, cutter) {
    this.#termsOf = cached(cutter);
    this.size = entries.length;
    this.bags = entries.map((words) => this.terms(words, (a, b) => a + b));
    const lengths = this.bags.map((bag) => [...bag.values()].reduce((a, b) => a + b, 0));
    const usual = lengths.reduce((a, b) => a + b, 0) / this.size;
    this.bags.forEach((bag, entry) => {
      const half = SATURATION * (1 - LENGTH + (LENGTH * lengths[entry]) / usual);
      bag.forEach((count, term) => file(this.#postings, term, [entry, count / (count + half)]));
    });
  }

  /**
   * @param {Weighted} words
   * @param {(a: number, b: number) => number} join for a term that two words share
   */
  terms(words, join = Math.max) {
    /** @type {Weighted} */
    const found = new Map();
    for (const [word, weight] of words) {
      for (const term of this.#termsOf(word)) found.set(term, join(found.get(term) ?? 0, weight));
    }
    return found;
  }

  /**
   * The worth of the terms that these words have, each counted once.
   * @param {string[]} words
   * @param {Weighted} worth
   */
  total(words, worth) {
    const found = new Set(words.flatMap((word) => this.#termsOf(word).filter((term) => worth.has(term))));
    return [...found].reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
  }

  /** @param {string} term */
  knows(term) {
    return this.#postings.has(term);
  }

  /** @param {string} term */
  rarity(term) {
    const holders = this.#postings.get(term)?.length ?? 0;
    return Math.log(1 + (this.size - holders + 0.5) / (holders + 0.5));
  }

  /**
   * How much of a word an entry has, from 0 to 1.
   * @param {string} word
   * @param {number} entry
   */
  share(word, entry) {
    const terms = this.#termsOf(word);
    return terms.filter((term) => this.bags[entry].has(term)).length / terms.length;
  }

  /**
   * Words that the book does not know lower every score.
   * @param {Weighted} query
   */
  scores(query) {
    const scores = new Float32Array(this.size);
    let possible = 0;
    for (const [term, weight] of this.terms(query)) {
      const worth = weight * this.rarity(term);
      possible += worth;
      for (const [entry, share] of this.#postings.get(term) ?? []) scores[entry] += worth * share;
    }
    return scores.map((score) => score && score / Math.sqrt(possible * TYPICAL_RARITY));
  }
}

/** Each entry's short lines, such as its names. It scores as the line most like the query, from 0 to 1. */
export class Lines {
  /** @type {Map<string, number[]>} */
  #postings = new Map();

  /**
   * @param {string[][][]} entries the words of each line of each
   * @param {Bags} bags
   * @param {(word: string) => string} [simplify]
   */
  constructor(entries, bags, simplify = (word) => word) {
    this.bags = bags;
    this.simplify = simplify;
    this.lines = entries.flatMap((lines, entry) => lines.map((words) => ({ entry, words, length: 0 })));
    this.lines.forEach((line, number) => {
      const vector = this.#vector(new Map(line.words.map((word) => [word, 1])));
      line.length = Math.hypot(...vector.values());
      for (const term of vector.keys()) file(this.#postings, term, number);
    });
  }

  /** @param {Weighted} words */
  #vector(words) {
    const terms = this.bags.terms(new Map([...words].map(([word, weight]) => [this.simplify(word), weight])));
    return new Map([...terms].map(([term, weight]) => [term, weight * this.#worth(term)]));
  }

  /** @param {string} term */
  #worth = (term) => 1 + Math.min(this.bags.rarity(term), TYPICAL_RARITY);

  /** @param {Weighted} query */
  best(query) {
    const [vector, shared] = [this.#vector(query), new Float32Array(this.lines.length)];
    for (const [term, weight] of vector) {
      const worth = weight * this.#worth(term);
      for (const line of this.#postings.get(term) ?? []) shared[line] += worth;
    }
    const [length, scores] = [Math.hypot(...vector.values()), new Float32Array(this.bags.size)];
    /** @type {string[][]} */
    const lines = [];
    this.lines.forEach((line, number) => {
      const cosine = shared[number] && shared[number] / (length * line.length);
      if (cosine > scores[line.entry]) [scores[line.entry], lines[line.entry]] = [cosine, line.words];
    });
    return { scores, lines };
  }
}
