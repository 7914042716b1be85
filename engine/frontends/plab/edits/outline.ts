/** A process body as rows: its statements, the headings of their secondary blocks, and the end of each block. */
import type { Arm, Branch, Clause, Range, StatementSyntax, StatementSyntaxOf, SyntaxTree } from '../syntax/tree.ts';
import { insertItem, removeItem, type Block, type Position } from './blocks.ts';
import { createInsertion, createEmptyRange, createRemoval, type Edit } from './edit.ts';
import { FieldBuilder, type Field } from './fields.ts';
import { BLANK } from './slots.ts';
import { createStatementFields } from './statement-fields.ts';

export type StatementBlock = Block<StatementSyntax>;

/** A block of a step that has a heading of its own, `forms:part.<key>`. */
export interface SecondaryBlock extends Range {
  readonly key: 'elseIf' | 'else' | 'waitElse' | 'arm' | 'lastArm';
  readonly body: StatementBlock;
  readonly fields: (tree: SyntaxTree) => Field[];
  readonly remove: (text: string) => Edit[];
}

/** The range of a step or part is its heading alone, up to its first block. */
export type Row = Range & { readonly depth: number } & (
    | {
        readonly kind: 'step';
        readonly step: StatementSyntax;
        readonly position: Position<StatementSyntax>;
        readonly parent: StepRow | null;
      }
    | { readonly kind: 'part'; readonly part: SecondaryBlock }
    | { readonly kind: 'end'; readonly position: Position<StatementSyntax> }
  );

export type StepRow = Extract<Row, { kind: 'step' }>;
export type HeadingRow = Exclude<Row, { kind: 'end' }>;

export function createRowFields(tree: SyntaxTree, row: HeadingRow): Field[] {
  return row.kind === 'step' ? createStatementFields(tree, row.step) : row.part.fields(tree);
}

function createTrailingPart(
  key: SecondaryBlock['key'],
  range: Range,
  body: StatementBlock,
  fields: SecondaryBlock['fields'] = () => [],
): SecondaryBlock {
  return { key, from: range.from, to: body.from, body, fields, remove: (text) => [createRemoval(text, range)] };
}

function createBranchPart(branch: Branch): SecondaryBlock {
  return createTrailingPart('elseIf', branch, branch.body, (tree) => [
    new FieldBuilder(tree, branch.from).value('condition', branch.condition, 'condition'),
  ]);
}

function createArmPart({ arms }: StatementSyntaxOf<'choose'>, arm: Arm, index: number): SecondaryBlock {
  const { probability, body, braced } = arm;
  return {
    key: probability ? 'arm' : 'lastArm',
    from: arm.from,
    to: body.from,
    body: braced ? body : { ...body, frame: 'bare' },
    fields: (tree) =>
      probability ? [new FieldBuilder(tree, arm.from).value('probability', probability, 'number')] : [],
    remove: (text) => removeItem(text, { block: arms, index }),
  };
}

function listSecondaryBlocks(step: StatementSyntax): SecondaryBlock[] {
  if (step.kind === 'choose') return step.arms.items.map((arm, index) => createArmPart(step, arm, index));
  const otherwise: Clause<StatementBlock> | null = 'otherwise' in step ? step.otherwise : null;
  const last = otherwise
    ? [createTrailingPart(step.kind === 'if' ? 'else' : 'waitElse', otherwise, otherwise.value)]
    : [];
  return step.kind === 'if' ? [...step.branches.slice(1).map(createBranchPart), ...last] : last;
}

/** Returns the block displayed directly under the statement's row. */
function getMainBlock(step: StatementSyntax): StatementBlock | null {
  if (step.kind === 'if') return step.branches[0].body;
  return 'body' in step ? step.body : null;
}

export function listChildBlocks(step: StatementSyntax): StatementBlock[] {
  const main = getMainBlock(step);
  return [...(main ? [main] : []), ...listSecondaryBlocks(step).map(({ body }) => body)];
}

function addRows(rows: Row[], block: StatementBlock, depth: number, parent: StepRow | null): Row[] {
  block.items.forEach((step, index) => {
    const [main, parts] = [getMainBlock(step), listSecondaryBlocks(step)];
    const to = (main ?? parts.at(0))?.from ?? step.to;
    const row: StepRow = { kind: 'step', from: step.from, to, depth, step, position: { block, index }, parent };
    rows.push(row);
    if (main) addRows(rows, main, depth + 1, row);
    const partDepth = step.kind === 'if' ? depth : depth + 1;
    for (const part of parts) {
      rows.push({ kind: 'part', from: part.from, to: part.to, depth: partDepth, part });
      addRows(rows, part.body, partDepth + 1, row);
    }
  });
  rows.push({ kind: 'end', ...createEmptyRange(block.to), depth, position: { block, index: block.items.length } });
  return rows;
}

export const buildOutline = (body: StatementBlock): Row[] => addRows([], body, 0, null);

/** Returns the row whose heading contains `offset`, or else the last one that starts before it. */
export function findRowAt(rows: readonly Row[], offset: number): Row | undefined {
  return rows.findLast((row) => row.kind !== 'end' && row.from <= offset);
}

/** Returns the secondary blocks that can be added to `step`. Each is labelled by `forms:add.<key>`. */
export function listBlockAdditions(text: string, step: StatementSyntax): { key: string; edits: () => Edit[] }[] {
  const insertClause = (at: number, source: string) => (): Edit[] => [
    { ...createInsertion(at, ` ${source}`), mark: 1 },
  ];
  if (step.kind === 'if') {
    const elseIf = { key: 'elseIf', edits: insertClause((step.branches.at(-1) ?? step).to, `else if ${BLANK} {}`) };
    return step.otherwise ? [elseIf] : [{ key: 'else', edits: insertClause(step.to, 'else {}') }, elseIf];
  }
  if (step.kind !== 'choose') return [];
  const block = step.arms;
  const last = block.items.findIndex(({ probability }) => !probability);
  const index = last < 0 ? block.items.length : last;
  const arm = { key: 'arm', edits: () => insertItem(text, { block, index }, `${BLANK}: {}`) };
  return last < 0 ? [arm, { key: 'lastArm', edits: () => insertItem(text, { block, index }, 'else: {}') }] : [arm];
}
