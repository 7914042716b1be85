/** The text edits that add a palette element to a scheme. */
import { insertItem } from '../../frontends/plab/edits/blocks.ts';
import { formatBlankCall } from '../../frontends/plab/edits/calls.ts';
import { insertDeclaration } from '../../frontends/plab/edits/declarations.ts';
import { createInsertion, type Edit } from '../../frontends/plab/edits/edit.ts';
import { detectIndentUnit, getIndentAt, indentLines } from '../../frontends/plab/edits/layout.ts';
import { findLineAt } from '../../frontends/plab/edits/lines.ts';
import { listChildBlocks } from '../../frontends/plab/edits/outline.ts';
import { generateUniqueName } from '../../frontends/plab/edits/scope.ts';
import type { SyntaxTree } from '../../frontends/plab/syntax/tree.ts';
import type { InsertionPoint } from '../model/graph.ts';

export const PALETTE_ELEMENTS = ['source', 'station', 'lossStation', 'delay', 'branch'] as const;
export type PaletteElement = (typeof PALETTE_ELEMENTS)[number];

/** The bases of generated names, in the user's language. */
export type BaseNames = Readonly<Record<'process' | 'source' | 'resource', string>>;

/** Returns null if the text has no block at `point`. */
function insertStatement(tree: SyntaxTree, { offset, side }: InsertionPoint, source: string): Edit[] | null {
  const { text } = tree;
  const line = findLineAt(tree, offset);
  if (!line) return null;
  if (!line.row) {
    return line.node.kind === 'process' ? insertItem(text, { block: line.node.body, index: 0 }, source) : null;
  }
  const { node, position } = line;
  // An `else if` is a statement of the IR, but not of the syntax tree.
  if (node.from !== offset) return null;
  if (side === 'before') return insertItem(text, position, source);
  if (side === 'after') return insertItem(text, { ...position, index: position.index + 1 }, source);
  const block = listChildBlocks(node).at(side);
  if (block) return insertItem(text, { block, index: 0 }, source);
  if (node.kind !== 'if') return null;
  const indent = getIndentAt(text, node.from);
  const innerIndent = indent + detectIndentUnit(text);
  const opening = indentLines(text, ' else {\n', innerIndent);
  const clause = opening + indentLines(text, source, innerIndent) + indentLines(text, '\n}', indent);
  return [{ ...createInsertion(node.to, clause), mark: opening.length }];
}

/** Adds a source of the process type `processName`, or of a new type if that is undefined. */
export function insertSource(tree: SyntaxTree, names: BaseNames, processName?: string): Edit[] {
  const newName = generateUniqueName(tree, names.process);
  const call = processName === undefined ? `${newName}()` : formatBlankCall(tree, 'process', processName);
  const heading = `source ${generateUniqueName(tree, names.source)} every exponential(10)`;
  return [
    ...(processName === undefined ? insertDeclaration(tree, 'process', `process ${newName}() {}`) : []),
    ...insertDeclaration(tree, 'source', `${heading} {\n${detectIndentUnit(tree.text)}start ${call}\n}`),
  ];
}

/** Each edit that adds a declaration or a statement has a `mark`. Returns null if `point` is not editable. */
export function insertElement(
  tree: SyntaxTree,
  element: Exclude<PaletteElement, 'source'>,
  point: InsertionPoint,
  names: BaseNames,
): Edit[] | null {
  if (element === 'delay') return insertStatement(tree, point, 'hold 5');
  if (element === 'branch') {
    const lines = ['choose {', '0.5: { exit finished }', 'else: {}'];
    return insertStatement(tree, point, `${lines.join(`\n${detectIndentUnit(tree.text)}`)}\n}`);
  }
  const name = generateUniqueName(tree, names.resource);
  const [limit, refusal] = element === 'lossStation' ? [' queue 3', ' else { exit }'] : ['', ''];
  const request = insertStatement(tree, point, `use ${name} for exponential(8)${refusal}`);
  return request && [...insertDeclaration(tree, 'resource', `resource ${name}${limit}`), ...request];
}
