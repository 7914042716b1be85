/** Locates a missing `}` from the indentation; the parser detects it only later. */
import { createReplacementFix, type Reporter } from '../reporter.ts';
import type { RawNode } from './raw.ts';

function getLineStart(reporter: Reporter, offset: number): number {
  return offset - reporter.span({ from: offset, to: offset }).column + 1;
}

function getIndentation(reporter: Reporter, offset: number): string {
  return /^[ \t]*/.exec(reporter.text.slice(getLineStart(reporter, offset), offset))?.[0] ?? '';
}

/** The innermost block that was closed by a brace meant for a block around it. */
function findMisclosedBlock(reporter: Reporter, node: RawNode): RawNode | undefined {
  for (const part of node.children) {
    const inner = findMisclosedBlock(reporter, part);
    if (inner) return inner;
  }
  const last = node.children.at(-1);
  if (last?.name !== 'BraceR') return undefined;
  return getIndentation(reporter, last.from).length < getIndentation(reporter, node.from).length ? node : undefined;
}

export function reportMissingBrace(reporter: Reporter, unclosed: RawNode): void {
  const block = findMisclosedBlock(reporter, unclosed) ?? unclosed;
  const indent = getIndentation(reporter, block.from);
  const getLineNumber = (offset: number): number => reporter.span({ from: offset, to: offset }).line;
  // The brace goes after the last line that is indented as the block's inside.
  const [opening, ...lines] = block.children.slice(0, -1);
  const isInside = ({ from }: RawNode): boolean =>
    getLineNumber(from) === getLineNumber(block.from) || getIndentation(reporter, from).length > indent.length;
  const { to } = lines.findLast(isInside) ?? lines.at(-1) ?? opening;
  const insert = getLineNumber(to) === getLineNumber(block.from) ? ' }' : `\n${indent}}`;
  reporter.error('missing-brace', opening, {}, [createReplacementFix({ from: to, to }, insert)]);
}
