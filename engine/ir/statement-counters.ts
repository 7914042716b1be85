/**
 * Assigns execution counters to statements, and then to the ends of blocks. Statements that always run together share
 * one. `RunResult.flowCounts` is stored in this order, so a change to it needs a new `ENGINE_VERSION`.
 */
import type { CheckedModel } from './model.ts';
import type { Block, Statement } from './nodes.ts';
import { listChildBlocks } from './traversal.ts';

/** After these, the next statement always runs in the same activation. */
const SEQUENTIAL_KINDS: ReadonlySet<Statement['kind']> = new Set([
  'assign',
  'evaluate',
  'record',
  'tick',
  'assert',
  'print',
  'release',
  'put',
  'remove',
  'clear',
]);

/** Returns the statements of each counter. The first of them increments it. */
export function listCountedSequences({ processTypes, sources, transitions }: CheckedModel): Statement[][] {
  const sequences: Statement[][] = [];
  const visitBlock = (block: Block): void => {
    let sequence: Statement[] = [];
    for (const statement of block) {
      if (sequence.push(statement) === 1) sequences.push(sequence);
      if (!SEQUENTIAL_KINDS.has(statement.kind)) sequence = [];
      listChildBlocks(statement).forEach(visitBlock);
    }
  };
  for (const { body } of [...processTypes, ...sources, ...transitions]) visitBlock(body);
  return sequences;
}

/** Control never passes from these to the next statement. */
const JUMP_KINDS: ReadonlySet<Statement['kind']> = new Set(['exit', 'stop', 'break', 'continue', 'return']);

export const isJump = ({ kind }: Statement): boolean => JUMP_KINDS.has(kind);

/** Returns the blocks that count how often control reaches their end, because no statement's counter tells it. */
export function listCountedBlocks({ processTypes, sources }: CheckedModel): Block[] {
  const blocks: Block[] = [];
  const visitBlock = (block: Block): void => {
    const last = block.at(-1);
    if (!last || !(SEQUENTIAL_KINDS.has(last.kind) || isJump(last))) blocks.push(block);
    for (const statement of block) {
      const omitsElse = statement.kind === 'if' && statement.otherwise.length === 0;
      (omitsElse ? [statement.then] : listChildBlocks(statement)).forEach(visitBlock);
    }
  };
  for (const { body } of [...processTypes, ...sources]) visitBlock(body);
  return blocks;
}
