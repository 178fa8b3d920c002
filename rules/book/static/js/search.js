// Ranks the book's entries against a query.
import { describe, handles, likeness, phrase, termsOfQuery, termsOfText, words } from "./terms.js";

const FIELDS = { title: 3, also: 2.8, english: 2.6, loans: 2.4, answer: 1.3, answer2024: 1.3, rest: 0.8 };
const KINDS = { rule: 1, term: 0.8, clarification: 0.8, example: 0.4 };
const NAMES = ["title", "also", "english", "loans"]; // what an entry is called, as against what it says
const GAME_WORDS = { dnd4e: /^(4e|dnd4)$/, dnd5e: /^(5e|dnd5)$/, akasha: /^(akasha|akasa|아카샤)/ };

export class Index {
  #postings = new Map(); // a term, then each entry's best weight for it
  #byHandle = new Map();
  #matches = new Map();

  constructor(entries, language) {
    this.language = language.split("-")[0];
    this.games = [...new Set(entries.map((entry) => entry.game).filter(Boolean))];
    this.entries = entries;
    this.names = entries.map((entry) =>
      NAMES.flatMap((field) => (entry[field] ?? "").replace(/\(.*?\)/g, "").split(",")).map((name) => phrase(name, this.language)),
    );
    entries.forEach((entry, number) => {
      for (const [field, weight] of Object.entries(FIELDS)) {
        for (const term of termsOfText(entry[field] ?? "")) this.#post(term, number, weight);
      }
    });
    for (const posting of this.#postings.values()) {
      for (const handle of new Set(handles(posting))) {
        if (!this.#byHandle.get(handle)?.push(posting)) this.#byHandle.set(handle, [posting]);
      }
    }
  }

  #post(term, number, weight) {
    if (!this.#postings.has(term)) this.#postings.set(term, { ...describe(term, this.language), weights: new Map() });
    const { weights } = this.#postings.get(term);
    if (!(weights.get(number) > weight)) weights.set(number, weight);
  }

  /** How well each entry matches one term, and how rare that is. Kept, since typing repeats terms. */
  #match(term) {
    if (!this.#matches.has(term)) {
      const [typed, known, best] = [describe(term, this.language), this.#postings.has(term), new Map()];
      // A pair of Korean syllables that is in the book matches only itself.
      const near = known && typed.korean ? [this.#postings.get(term)] : handles(typed).flatMap((handle) => this.#byHandle.get(handle) ?? []);
      for (const other of new Set(near)) {
        const alike = likeness(typed, other, known);
        if (alike) other.weights.forEach((weight, number) => best.set(number, Math.max(best.get(number) ?? 0, alike * weight)));
      }
      this.#matches.set(term, { best, rarity: best.size ? Math.log(1 + this.entries.length / best.size) : 0 });
    }
    return this.#matches.get(term);
  }

  /** `game` filters. `near` is the game being read, which wins a tie. What `edition` lacks sinks. */
  search(query, { game = null, near = null, edition = null } = {}) {
    query = query.normalize("NFKC").replace(/([45])\s?(판|\. edice)|edisi ([45])/gi, "$1$3e ");
    const gameOf = (word) => Object.keys(GAME_WORDS).find((name) => GAME_WORDS[name].test(word));
    const rest = words(query).filter((word) => !gameOf(word));
    const named = words(query).map(gameOf).find(Boolean);
    const text = rest.length ? rest.join(" ") : query;
    const scores = new Map();
    let possible = 0;
    for (const terms of termsOfQuery(text, this.language)) {
      for (const { best, rarity } of terms.map((term) => this.#match(term))) {
        const share = rarity / Math.sqrt(terms.length);
        possible += share;
        best.forEach((weight, number) => {
          const [score, covered] = scores.get(number) ?? [0, 0];
          scores.set(number, [score + weight * share, covered + share]);
        });
      }
    }
    const whole = phrase(text, this.language);
    const ranked = [...scores].map(([number, [score, covered]]) => {
      const entry = this.entries[number];
      const closeness = Math.max(...this.names[number].map((name) => overlap(name, whole)));
      const favour = (named && entry.game && entry.game !== named ? 0.3 : 1) * (entry.game === near ? 1.1 : 1);
      const foreign = edition && entry.edition && entry.edition !== edition && !query.includes(entry.edition);
      return { entry, rank: score * (covered / possible) * (1 + closeness ** 2) * KINDS[entry.kind] * favour * (foreign ? 0.4 : 1) };
    });
    return ranked
      .filter(({ entry }) => !game || !entry.game || entry.game === game)
      .sort((a, b) => b.rank - a.rank)
      .filter(({ rank }, _, [first]) => rank > first.rank / 12)
      .map(({ entry }) => entry);
  }
}

/** How much of the longer phrase the shorter one makes up, if it lies within it. */
function overlap(a, b) {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short && long.includes(short) ? short.length / long.length : 0;
}
