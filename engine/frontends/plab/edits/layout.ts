/** Lines, indentation and comments around a source range. */
import type { Range } from '../syntax/tree.ts';

export const findLineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

/** Returns the offset of the `\r` or line feed that terminates the line. */
export function findLineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  if (end < 0) return text.length;
  return text[end - 1] === '\r' ? end - 1 : end;
}

export function findNextLineStart(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

export function getIndentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(findLineStart(text, offset), offset))?.[0] ?? '';
}

export const detectIndentUnit = (text: string): string => (text.includes('\n\t') ? '\t' : '  ');

export const isAtLineStart = (text: string, offset: number): boolean =>
  text.slice(findLineStart(text, offset), offset).trim() === '';

/** Only a `;` and a comment may follow. */
export const isAtLineEnd = (text: string, offset: number): boolean =>
  /^[\s;]*(\/\/|$)/.test(text.slice(offset, findLineEnd(text, offset)));

export const isAloneOnLines = (text: string, { from, to }: Range): boolean =>
  isAtLineStart(text, from) && isAtLineEnd(text, to);

/**
 * Returns the start of the comment lines directly above `offset`. Comments that open the file describe the model and
 * are excluded.
 */
export function findLeadingCommentStart(text: string, offset: number): number {
  let start = findLineStart(text, offset);
  while (start > 0) {
    const above = findLineStart(text, start - 1);
    if (!text.slice(above, start).trimStart().startsWith('//')) return start;
    start = above;
  }
  return findLineStart(text, offset);
}

/** The coordinates of a moved shape, at the end of a comment. */
export const POSITION_ANNOTATION = /@\(\s*(-?\d{1,7})\s*,\s*(-?\d{1,7})\s*\)\s*$/;

/** Returns the text of the comments above a range and at the end of its first line, without position annotations. */
export function getAttachedComment(text: string, comments: readonly Range[], { from }: Range): string {
  if (!isAtLineStart(text, from)) return '';
  const [start, end] = [findLeadingCommentStart(text, from), findLineEnd(text, from)];
  return comments
    .filter((comment) => comment.from >= start && comment.from < end)
    .map((comment) =>
      text
        .slice(comment.from + 2, comment.to)
        .replace(POSITION_ANNOTATION, '')
        .trim(),
    )
    .join(' ')
    .trim();
}

/** Lines of the text without the indentation of the first, and with `\n` between them. */
export function getDedentedSource(text: string, { from, to }: Range): string {
  const indent = getIndentAt(text, from);
  return text
    .slice(from, to)
    .split(/\r?\n/)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n');
}

/** Converts `source` to the line endings of `text`, with `indent` after each. */
export function indentLines(text: string, source: string, indent: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  return source.replace(/\n(?=(\n)?)/g, (_, blank) => (blank ? newline : newline + indent));
}
