// The build writes language.js for each language. See extension/search_files.py.

/** Snowball's stemmer, if there is one for this language. */
export const snowball: { stemWord(word: string): string } | null;
/** What people call each game. */
export const gameNames: Record<string, string[]>;
/** Who is in a question's story. */
export const cast: string;
