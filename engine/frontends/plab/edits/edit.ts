/** Primitive edits of the model text. */
import type { TextEdit } from '../../../base/diagnostic.ts';
import type { Range } from '../syntax/tree.ts';

export interface Edit extends TextEdit {
  /** The offset in `insert` of the added or moved node, so that a form can track it. */
  readonly mark?: number;
}

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}_`]/u;

export const getSourceText = (text: string, { from, to }: Range): string => text.slice(from, to);

export const createEmptyRange = (at: number): Range => ({ from: at, to: at });

export const containsRange = (outer: Range, inner: Range): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const createInsertion = (at: number, insert: string): Edit => ({ from: at, to: at, insert });

function getSeparator(left: string | undefined, right: string | undefined): string {
  return WORD_CHARACTER.test(left ?? '') && WORD_CHARACTER.test(right ?? '') ? ' ' : '';
}

/** Adds a space where two tokens would merge, as when the `(3)` of `hold(3)` becomes `x`. */
export function createReplacement(text: string, { from, to }: Range, source: string): Edit {
  if (source === '') return { from, to, insert: getSeparator(text[from - 1], text[to]) };
  return { from, to, insert: getSeparator(text[from - 1], source[0]) + source + getSeparator(source.at(-1), text[to]) };
}

/** Also removes the spaces and tabs before `range`. */
export function createRemoval(text: string, range: Range): Edit {
  let { from } = range;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  return createReplacement(text, { from, to: range.to }, '');
}

/** Removes `items[index]` and one comma from a comma-separated list. A comment after the previous item remains. */
export function createListRemoval(text: string, items: readonly Range[], index: number): Edit {
  const { from, to } = items[index];
  const gap = index > 0 ? text.slice(items[index - 1].to, from) : '';
  if (gap.includes('//')) {
    if (index + 1 < items.length) return { from, to: items[index + 1].from, insert: '' };
    const endsList = /^[ \t]*([)\]}\r\n]|\/\/|$)/.test(text.slice(to));
    if (endsList) return { from: items[index - 1].to, to, insert: gap.replace(/^\s*,/, '') };
  }
  if (index > 0) return { from: items[index - 1].to, to, insert: '' };
  return items.length > 1 ? { from, to: items[1].from, insert: '' } : createRemoval(text, items[0]);
}

/** Returns the offset of the first `mark` after `edits` are applied, or null if there is none. */
export function getMarkedOffset(edits: readonly Edit[]): number | null {
  let shift = 0;
  for (const { from, to, insert, mark } of edits.toSorted((a, b) => a.from - b.from)) {
    if (mark !== undefined) return from + shift + mark;
    shift += insert.length - (to - from);
  }
  return null;
}
