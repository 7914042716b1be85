/** Identifier syntax and equivalence. */

/** Reserved words, allowed as names only after a dot. This list never grows: every other keyword is contextual. */
export const RESERVED: ReadonlySet<string> = new Set(
  `let if else then while loop repeat for in break continue choose hold wait seize release use interrupt start new
  activate reactivate passivate cancel put remove record print assert exit stop and or not true false none time
  self`.split(/\s+/),
);

/** An apostrophe belongs to a name only between its letters, as in `об'єкт`. */
export const WORD = /[\p{L}_](?:[\p{L}\p{M}\p{Nd}_]|['’](?=\p{L}))*/u;

const EXACT_WORD = new RegExp(`^${WORD.source}$`, 'u');

export function isName(text: string): boolean {
  return EXACT_WORD.test(text) && !RESERVED.has(text.toLowerCase());
}

/** Replaces every apostrophe with `'` and applies NFC, so that `й` is one character. */
export function normalizeSpelling(word: string): string {
  return /^\w*$/.test(word) ? word : word.replace(/[’ʼ]/g, "'").normalize('NFC');
}

/** Resolves names as the checker does: an exact match, otherwise a unique case-insensitive match. */
export function createNameLookup<Item>(
  items: readonly Item[],
  getName: (item: Item) => string,
): (requestedName: string) => Item | undefined {
  const byFoldedName = Map.groupBy(items, (item) => getName(item).toLowerCase());
  return (requestedName) => {
    const matches = byFoldedName.get(requestedName.toLowerCase()) ?? [];
    return matches.length === 1 ? matches[0] : matches.find((item) => getName(item) === requestedName);
  };
}

/** A string literal for any text. A line end becomes a space. */
export function toStringLiteral(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[\r\n]+/g, ' ')}"`;
}
