/** Adding, removing and moving the items of a block: steps, arms of a choice, or declarations. */
import type { Enclosed, Range, SyntaxTree } from '../syntax/tree.ts';
import { containsRange, createInsertion, createEmptyRange, createRemoval, getSourceText, type Edit } from './edit.ts';
import {
  findLeadingCommentStart,
  getDedentedSource,
  isAtLineEnd,
  getIndentAt,
  indentLines,
  detectIndentUnit,
  findLineEnd,
  findLineStart,
  findNextLineStart,
  isAloneOnLines,
  isAtLineStart,
} from './layout.ts';

export interface Block<Item extends Range = Range> extends Enclosed<Item> {
  /** Absent for a braced block; `file` for the whole file; `bare` for the unbraced statement of an arm. */
  readonly frame?: 'file' | 'bare';
}

/** An item of a block or, as a destination, the gap before it. */
export interface Position<Item extends Range = Range> {
  readonly block: Block<Item>;
  readonly index: number;
}

export function getFileBlock({ text, declarations }: SyntaxTree): Block<SyntaxTree['declarations'][number]> {
  return { from: 0, to: text.length, items: declarations, frame: 'file' };
}

const LEADING_COMMENTS = /^(\s*\/\/.*\r?\n)*\s*/;

function createMarkedEdit(range: Range, before: string, source: string, after = ''): Edit {
  const mark = before.length + (LEADING_COMMENTS.exec(source)?.[0].length ?? 0);
  return { from: range.from, to: range.to, insert: before + source + after, mark };
}

function getItemIndent(text: string, block: Block): string {
  if (block.frame === 'file') return '';
  const referenceItem = block.frame ? undefined : block.items.find(({ from }) => isAtLineStart(text, from));
  return referenceItem ? getIndentAt(text, referenceItem.from) : getIndentAt(text, block.from) + detectIndentUnit(text);
}

/** Puts each item of a one-line block on a line of its own, the new one among them. */
function expandInlineBlock(text: string, { block, index }: Position, source: string): Edit[] {
  const indent = getItemIndent(text, block);
  const newline = indentLines(text, '\n', indent);
  const closing = `${indentLines(text, '\n', getIndentAt(text, block.from))}}`;
  return Array.from({ length: block.items.length + 1 }, (_, i) => {
    const gap = { from: i === 0 ? block.from : block.items[i - 1].to, to: block.items.at(i)?.from ?? block.to };
    const before = i === 0 ? '{' : '';
    const after = i === block.items.length ? closing : newline;
    if (i !== index) return { ...gap, insert: before + after };
    return createMarkedEdit(gap, before + newline, indentLines(text, source, indent), after);
  });
}

/** `source` has `\n` between its lines, and no indentation of its own. */
export function insertItem(text: string, position: Position, source: string): Edit[] {
  const { block, index } = position;
  const indent = getItemIndent(text, block);
  const newline = indentLines(text, '\n', indent);
  const lines = indentLines(text, source, indent);
  if (block.frame === 'bare') return expandInlineBlock(text, position, source);
  if (block.frame === 'file' && index === 0) {
    const at = block.items.length > 0 ? findLeadingCommentStart(text, block.items[0].from) : text.length;
    return [createMarkedEdit(createEmptyRange(at), isAtLineStart(text, at) ? '' : newline, lines, newline)];
  }
  const at = index > 0 ? block.items[index - 1].to : block.from + 1;
  if (isAtLineEnd(text, at)) return [createMarkedEdit(createEmptyRange(findLineEnd(text, at)), newline, lines)];
  if (block.items.length > 0 && !/\n|\/\//.test(source)) {
    return [
      index > 0
        ? createMarkedEdit(createEmptyRange(at), '; ', source)
        : createMarkedEdit(createEmptyRange(block.items[0].from), '', source, '; '),
    ];
  }
  if (!block.frame && !getSourceText(text, block).includes('\n')) return expandInlineBlock(text, position, source);
  return [createMarkedEdit(createEmptyRange(at), newline, lines, newline)];
}

function createLineRemoval(text: string, from: number, itemEnd: number): Edit {
  const to = findNextLineStart(text, itemEnd);
  const isBlank = (at: number): boolean => text.slice(findLineStart(text, at), findLineEnd(text, at)).trim() === '';
  const doubled = from > 0 && isBlank(findLineStart(text, from - 1)) && isBlank(to);
  return { from, to: doubled ? findNextLineStart(text, to) : to, insert: '' };
}

/** Removes the item and the comments on its lines; comments above it remain. */
export function removeItem(text: string, { block, index }: Position): Edit[] {
  const item = block.items[index];
  if (block.frame === 'bare') return [{ from: item.from, to: item.to, insert: '{}' }];
  if (isAloneOnLines(text, item)) return [createLineRemoval(text, findLineStart(text, item.from), item.to)];
  const isOnSameLine = (left?: Range, right?: Range): boolean =>
    left !== undefined && right !== undefined && right.from <= findLineEnd(text, left.to);
  const [previous, next] = [block.items[index - 1], block.items[index + 1]];
  if (isOnSameLine(item, next)) return [{ from: item.from, to: next.from, insert: '' }];
  if (isOnSameLine(previous, item)) return [{ from: previous.to, to: item.to, insert: '' }];
  return [createRemoval(text, item)];
}

export function duplicateItem(text: string, { block, index }: Position): Edit[] {
  return insertItem(text, { block, index: index + 1 }, getDedentedSource(text, block.items[index]));
}

/** The comments above an item and on its lines move with it. */
export function moveItem(text: string, origin: Position, destination: Position): Edit[] {
  const item = origin.block.items[origin.index];
  const sameBlock = origin.block.from === destination.block.from;
  const inPlace = sameBlock && [0, 1].includes(destination.index - origin.index);
  if (inPlace || (!sameBlock && containsRange(item, destination.block))) return [];
  if (origin.block.frame === 'bare' || !isAloneOnLines(text, item)) {
    return [...insertItem(text, destination, getDedentedSource(text, item)), ...removeItem(text, origin)];
  }
  const start = findLeadingCommentStart(text, item.from);
  const from = start + text.slice(start, item.to).search(/\S/);
  const source = getDedentedSource(text, { from, to: findLineEnd(text, item.to) });
  return [...insertItem(text, destination, source), createLineRemoval(text, start, item.to)];
}

/** Appends `source` to a parenthesized `list`, or inserts a new list at offset `at` if `list` is null. */
export function appendToList(list: Enclosed<Range> | null, at: number, source: string): Edit {
  const last = list?.items.at(-1);
  if (!list) return createInsertion(at, `(${source})`);
  return last ? createInsertion(last.to, `, ${source}`) : createInsertion(list.from + 1, source);
}
