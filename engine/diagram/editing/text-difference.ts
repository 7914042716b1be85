/** The difference of two texts as one edit. */
import type { TextEdit } from '../../base/diagnostic.ts';

/** Returns the edit of `before` that replaces everything between the common prefix and the common suffix. */
export function computeTextEdit(before: string, after: string): TextEdit {
  const maxLength = Math.min(before.length, after.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < maxLength && before[prefix] === after[prefix]) prefix++;
  while (prefix + suffix < maxLength && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  return { from: prefix, to: before.length - suffix, insert: after.slice(prefix, after.length - suffix) };
}
