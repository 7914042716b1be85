/** The static facts that `run until T drain` needs. */
import type { Block, Statement } from './nodes.ts';
import { hasTrait } from './statement-traits.ts';
import { listChildBlocks, listIrNodes } from './traversal.ts';

function canLeaveLoop(block: Block, isInnermost: boolean): boolean {
  return block.some(
    (statement) =>
      statement.kind === 'return' ||
      (isInnermost && statement.kind === 'break') ||
      (statement.kind !== 'procedure' &&
        listChildBlocks(statement).some((child) => canLeaveLoop(child, isInnermost && !hasTrait(statement, 'loops')))),
  );
}

function isEndlessStatement(statement: Statement): boolean {
  if (statement.kind === 'procedure')
    return !canLeaveLoop(statement.body, false) && statement.body.some(isEndlessStatement);
  if (statement.kind !== 'while') return false;
  const { condition, body } = statement;
  return (!condition || (condition.kind === 'literal' && condition.value === true)) && !canLeaveLoop(body, true);
}

/** Whether a process with this `body` can neither end nor stop the run. */
export function isEndlessBody(body: Block): boolean {
  return body.some(isEndlessStatement) && !listIrNodes(body).some(({ kind }) => kind === 'exit' || kind === 'stop');
}
