/** Adding a declaration: its template and its insertion position. */
import { applyEdits } from '../../../base/diagnostic.ts';
import type { Declaration, SyntaxTree } from '../syntax/tree.ts';
import { getFileBlock, insertItem, type Position } from './blocks.ts';
import { formatBlankCall } from './calls.ts';
import type { Edit } from './edit.ts';
import { getDedentedSource, detectIndentUnit, isAtLineStart } from './layout.ts';
import { hasSyntaxError } from './nodes.ts';
import { generateUniqueName } from './scope.ts';
import { BLANK } from './slots.ts';

const TEMPLATES = {
  param: (name) => `param ${name} = ${BLANK}`,
  table: (name) => `table ${name}() {}`,
  resource: (name) => `resource ${name}`,
  list: (name) => `list ${name} of process`,
  var: (name) => `var ${name} = 0`,
  counter: (name) => `counter ${name}`,
  level: (name) => `level ${name} = ${BLANK}`,
  tally: (name) => `tally ${name}`,
  function: (name) => `function ${name}() = ${BLANK}`,
  procedure: (name) => `procedure ${name}() {}`,
  process: (name) => `process ${name}() {}`,
  start: (_, tree) => `start ${formatBlankCall(tree, 'process')}`,
  source: (name, tree) =>
    `source ${name} every exponential(10) {\n${detectIndentUnit(tree.text)}start ${formatBlankCall(tree, 'process')}\n}`,
  stopWhen: () => `stop when ${BLANK}`,
  output: (name) => `output ${name} = ${BLANK}`,
} satisfies Record<string, (name: string, tree: SyntaxTree) => string>;

export type FormKind = keyof typeof TEMPLATES;

/** The conventional order of declarations, in groups separated by blank lines. */
const KIND_GROUPS: readonly (readonly Declaration['kind'][])[] = [
  ['model', 'run', 'stopWhen'],
  ['param', 'table', 'resource', 'list', 'var', 'counter', 'level', 'tally', 'token'],
  ['function'],
  ['procedure'],
  ['process'],
  ['segment'],
  ['attach', 'link', 'place', 'transition'],
  ['start', 'source'],
  ['output'],
];
const ORDER = KIND_GROUPS.flat();
const SEPARATED_KINDS: readonly Declaration['kind'][] = ['procedure', 'process', 'segment'];

/**
 * Inserts after the last declaration of `kind`, or else in conventional order; never after a block that may be
 * unclosed.
 */
export function insertDeclaration(tree: SyntaxTree, kind: Declaration['kind'], source: string): Edit[] {
  const firstInvalidIndex = tree.declarations.findIndex((declaration) => hasSyntaxError(tree, declaration));
  const validDeclarations = firstInvalidIndex < 0 ? tree.declarations : tree.declarations.slice(0, firstInvalidIndex);
  const lastOfKind = validDeclarations.findLastIndex((it) => it.kind === kind);
  const last =
    lastOfKind >= 0
      ? lastOfKind
      : validDeclarations.findLastIndex((it) => ORDER.indexOf(it.kind) < ORDER.indexOf(kind));
  const kindGroup = KIND_GROUPS.find((kinds) => kinds.includes(kind));
  const needsBlankLine =
    last >= 0 && (SEPARATED_KINDS.includes(kind) || !kindGroup?.includes(validDeclarations[last].kind));
  const block = getFileBlock(tree);
  const next = validDeclarations.at(last + 1);
  const opensNext =
    needsBlankLine &&
    next &&
    next.kind !== kind &&
    kindGroup?.includes(next.kind) &&
    isAtLineStart(tree.text, next.from);
  if (opensNext) return insertItem(tree.text, { block: { ...block, items: [next] }, index: 0 }, source);
  return insertItem(tree.text, { block, index: last + 1 }, needsBlankLine ? `\n${source}` : source);
}

export function addDeclaration(tree: SyntaxTree, kind: FormKind, name: string): Edit[] {
  return insertDeclaration(tree, kind, TEMPLATES[kind](name, tree));
}

/** The copy gets a unique name. */
export function duplicateDeclaration(tree: SyntaxTree, { block, index }: Position<Declaration>): Edit[] {
  const original = block.items[index];
  const name = 'name' in original ? original.name : original.kind === 'start' ? original.as?.value : undefined;
  const copyName = name && generateUniqueName(tree, name.text.replace(/\d+$/, ''));
  const renamed = name ? applyEdits(tree.text, [{ from: name.from, to: name.to, insert: copyName ?? '' }]) : tree.text;
  const source = getDedentedSource(renamed, {
    from: original.from,
    to: original.to + renamed.length - tree.text.length,
  });
  return insertItem(
    tree.text,
    { block, index: index + 1 },
    SEPARATED_KINDS.includes(original.kind) ? `\n${source}` : source,
  );
}
