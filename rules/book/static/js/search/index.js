// @ts-check
// Ranks the book's entries against a query, and says whether any of them answers it.
import { Bags, Lines } from "./matching.js";
import { readQuery } from "./query.js";
import { coarseRuns, fineRuns, stem, words } from "./terms.js";

/**
 * A record of search.json.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} url
 * @property {string} kind
 * @property {string} title
 * @property {string} [game]
 * @property {string} [edition] the only one that it belongs to
 * @property {string} [answer] its first paragraph
 * @property {string} [answer2024] if that differs
 * @property {[string, string][]} [more] its other lines, each with any edition that it is of
 * @property {string} [readings] matched but never shown, since they may not be the table's
 * @property {string} [also] search words, between commas
 * @property {string} [english] its title and search words in English
 * @property {string} [asks] the ways people ask about it, between bars
 * @property {Record<string, string>} [overruled] sentences, each with the readings that override it
 * @property {Record<string, string>} [notes] by reading, what a table that uses it is told here
 * @property {string[]} [departures] readings under which this example would go otherwise
 * @property {boolean} [untranslated]
 *
 * @typedef {object} Found
 * @property {Entry[]} hits of the game, best first
 * @property {Entry[]} others of the other games
 * @property {boolean} answered false if the best hit is a poor match
 * @property {string | null} game
 * @property {string} [edition] one that the query names
 * @property {(entry: Entry) => (sentence: string[]) => number} fit how well the words of a hit's sentence answer
 */

// Fitted to the tuning half of tests/browser/queries.
const WEIGHTS = { stems: 5.3, runs: 5.8, question: 6, title: 4.6, name: 3.5, narrow: -7.5, uncovered: 3.1 };
const KINDS = new Map(Object.entries({ term: 0.8, shared: -2, example: -6, own: 2 }));
const PROSE = 0.4; // what a word of the text counts, against one of a name or a question
const OTHER_EDITION = -1;
const [WORTH_SHOWING, ANSWER, BEYOND_DOUBT] = [4, 7.4, 14]; // scores
const WITHIN = 7; // how far below the best a hit may score
const OUTCLASSED = 0.55;
const TELLING = 3.6; // the rarity of a word that about ten entries have
const [MOSTLY, MISTYPED] = [0.54, 0.4]; // how alike two words are, and a name and its typo

/** @param {Entry} entry */
export const isUncovered = ({ id }) => id.startsWith("term.not-covered.");

/**
 * A term that all the games share gives way to the rule that it names.
 * @param {Entry} entry
 */
const standing = (entry) => (isUncovered(entry) ? WEIGHTS.uncovered : (KINDS.get(entry.game ? entry.kind : "shared") ?? 0));

/** @param {string} name */
const bare = (name) => name.replace(/\(.*?\)/g, "");

/** @param {Entry} entry */
const titlesOf = ({ title, english = "" }) => [title, english.split(",")[0]].map(bare);

/** @param {Entry} entry */
const namesOf = ({ title, also = "", english = "" }) => [title, ...`${also},${english}`.split(",")].map(bare);

/** @param {Entry} entry */
const questionsOf = ({ title, asks }) => [title, ...(asks?.split("|") ?? [])];

/** @param {Entry} entry */
function wordsOf(entry) {
  const prose = [entry.answer, entry.answer2024, entry.readings, ...(entry.more ?? []).map(([line]) => line)];
  /** @type {import("./matching.js").Weighted} */
  const counts = new Map();
  const add = (/** @type {string} */ text, /** @type {number} */ weight) => words(text).forEach((word) => counts.set(word, (counts.get(word) ?? 0) + weight));
  add([...namesOf(entry), entry.asks].join(" "), 1);
  add(prose.join(" "), PROSE);
  return counts;
}

export class Index {
  /**
   * @param {Entry[]} entries
   * @param {string} language
   */
  constructor(entries, language) {
    this.entries = entries;
    this.language = language.split("-")[0];
    const [counts, root] = [entries.map(wordsOf), (/** @type {string} */ word) => stem(word, this.language)];
    const lines = (/** @type {(entry: Entry) => string[]} */ of) => entries.map((entry) => of(entry).map(words).filter((line) => line.length));
    this.stems = new Bags(counts, (word) => [root(word)]);
    this.runs = new Bags(counts, (word) => [...coarseRuns(word), ...fineRuns(word)]);
    this.questions = new Lines(lines(questionsOf), this.runs);
    this.titles = new Lines(lines(titlesOf), this.runs, root);
    this.names = new Lines(lines(namesOf), this.runs, root);
  }

  /**
   * @param {string} text
   * @param {{ game?: string | null, edition?: string }} reader her own, unless the query names another
   * @returns {Found}
   */
  search(text, reader = {}) {
    const query = readQuery(text, this.language);
    const [game, edition] = [query.game ?? reader.game ?? null, query.edition ?? reader.edition];
    const [stems, runs] = [this.stems.scores(query.words), this.runs.scores(query.words)];
    const [questions, titles, names] = [this.questions, this.titles, this.names].map((lines) => lines.best(query.words));
    const ranked = this.entries.flatMap((entry, number) => {
      const named = WEIGHTS.title * titles.scores[number] ** 4 + WEIGHTS.name * names.scores[number] ** 2; // only a near match counts
      const match = WEIGHTS.stems * stems[number] + WEIGHTS.runs * runs[number] + WEIGHTS.question * questions.scores[number] + named;
      // A word or two asks for the rule, and a whole question may ask for a finer point.
      const narrow = entry.kind === "clarification" ? WEIGHTS.narrow / query.words.size : 0;
      const foreign = edition && entry.edition && entry.edition !== edition ? OTHER_EDITION : 0;
      const score = match + narrow + foreign + standing(entry);
      return Math.min(match, score) > WORTH_SHOWING ? [{ entry, number, score }] : [];
    }).toSorted((a, b) => b.score - a.score);
    const best = (/** @type {(entry: Entry) => boolean} */ wanted) => {
      const some = ranked.filter(({ entry }) => wanted(entry));
      return some.filter(({ entry, score }, place) => score > some[0].score - WITHIN && !(place && isUncovered(entry)));
    };
    const hers = (/** @type {Entry} */ entry) => !game || !entry.game || entry.game === game;
    const [hits, others] = [best(hers), query.game ? [] : best((entry) => !hers(entry))];
    // Of the two lists, one whose best is far behind has only stray words in common with the query.
    const floor = Math.max(hits[0]?.score ?? 0, others[0]?.score ?? 0) * OUTCLASSED;
    const gap = hits.find(({ entry }) => isUncovered(entry))?.score ?? 0;
    const answers = (/** @type {typeof hits[0]} */ { number, score }) => score > Math.max(floor, this.#needed(query.words, number, names.scores[number]));
    return {
      hits: hits.map(({ entry }) => entry),
      others: others.filter((one) => one.score > gap && answers(one)).map(({ entry }) => entry),
      answered: hits.slice(0, 1).some(answers),
      game,
      edition: query.edition,
      fit: (entry) => this.#fit(query.words, questions.lines[this.entries.indexOf(entry)], entry),
    };
  }

  /**
   * The score that makes an entry the answer. "What happens when I get drunk?" matches some entries
   * well, but only by the words that every question has.
   * @param {import("./matching.js").Weighted} query
   * @param {number} entry
   * @param {number} named how like one of its names the query is
   */
  #needed(query, entry, named) {
    const subject = [...query].filter(([, weight]) => weight === 1).map(([word]) => ({
      root: stem(word, this.language),
      shared: Math.max(this.stems.share(word, entry), this.runs.share(word, entry)) > MOSTLY,
    }));
    if (subject.every(({ shared }) => shared)) return WORTH_SHOWING;
    // Korean has more endings than we strip, so a new stem there need not be a new word.
    const unknown = this.language !== "ko" && subject.some(({ root, shared }) => !shared && !this.stems.knows(root));
    const telling = subject.some(({ root, shared }) => shared && this.stems.rarity(root) > TELLING);
    return unknown && !telling && named < MISTYPED ? BEYOND_DOUBT : ANSWER;
  }

  /**
   * The question that matched lends its words, which are often the book's. The title's tell nothing.
   * @param {import("./matching.js").Weighted} query
   * @param {string[] | undefined} question
   * @param {Entry} entry
   */
  #fit(query, question, entry) {
    const terms = (/** @type {string[]} */ some, weight = 1) => this.runs.terms(new Map(some.map((word) => [word, weight])));
    const [wanted, title] = [new Map([...terms(question ?? [], 0.5), ...this.runs.terms(query)]), terms(words(entry.title))];
    const worth = new Map([...wanted].filter(([term]) => !title.has(term)).map(([term, weight]) => [term, weight * this.runs.rarity(term)]));
    return (/** @type {string[]} */ sentence) => this.runs.total(sentence, worth);
  }
}
