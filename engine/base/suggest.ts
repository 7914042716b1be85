/** Spelling suggestions for unknown names. */
import { distance } from 'fastest-levenshtein';

const CYRILLIC = 'авекмнорстухіїјѕ';
const LATIN = 'abekmhopctyxiïjs';

/** Lowercases `word` and replaces Cyrillic letters with their Latin homoglyphs. */
function normalizeHomoglyphs(word: string): string {
  return word.toLowerCase().replace(/\p{Script=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

export function findHomoglyphMatch(word: string, candidates: Iterable<string>): string | undefined {
  const target = normalizeHomoglyphs(word);
  return [...candidates].find(
    (other) => other.toLowerCase() !== word.toLowerCase() && normalizeHomoglyphs(other) === target,
  );
}

const sortLetters = (word: string): string => [...word].sort().join('');

/** A transposition counts as one edit. */
function getEditDistance(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && sortLetters(a) === sortLetters(b) ? 1 : edits;
}

/** Returns the closest candidate within one edit per three letters of `word`, up to three edits. */
export function findClosestName(word: string, candidates: Iterable<string>): string | undefined {
  const target = word.toLowerCase();
  let best: string | undefined;
  let minDistance = Math.min(3, Math.floor(target.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - target.length) >= minDistance || candidate.length > 100) continue;
    const count = getEditDistance(target, candidate.toLowerCase());
    if (count < minDistance) [best, minDistance] = [candidate, count];
  }
  return best;
}
