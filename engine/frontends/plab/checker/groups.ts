/** Checks `batch` and `take`. */
import type { Block, Statement } from '../../../ir/nodes.ts';
import { hasTrait } from '../../../ir/statement-traits.ts';
import { listChildBlocks, listIrNodes } from '../../../ir/traversal.ts';
import type { StatementSyntaxOf } from '../syntax/tree.ts';
import { type CheckContext, toGuardedContext } from './check-context.ts';
import { checkOptionalCount, checkOptionalNumber } from './expressions.ts';
import { resolveCell } from './paths.ts';
import { type Checker, abortCheck } from './state.ts';
import { checkBlock } from './statements.ts';
import { checkElse, checkJoinedList, checkTimeout } from './waits.ts';

/** The `break`, `continue` and `return` statements whose target is outside `block`. */
function listEscapingJumps(block: Block, isInLoop = false): Statement[] {
  return block.flatMap((statement) => {
    if (statement.kind === 'return') return [statement];
    if (statement.kind === 'break' || statement.kind === 'continue') return isInLoop ? [] : [statement];
    if (statement.kind === 'procedure' || statement.kind === 'batch') return [];
    return listChildBlocks(statement).flatMap((child) =>
      listEscapingJumps(child, isInLoop || hasTrait(statement, 'loops')),
    );
  });
}

export function checkGroup(context: CheckContext, node: StatementSyntaxOf<'batch' | 'take'>): Statement {
  const span = context.checker.span(node);
  const count = checkOptionalCount(context, { ...node.count, value: node.count }, 1) ?? abortCheck();
  if (node.kind === 'take') {
    const clauses = { timeout: checkTimeout(context, node), otherwise: checkElse(context, node.otherwise) };
    const list = resolveCell(context, node.list, 'lists')?.ref ?? abortCheck();
    return { kind: 'take', count, list, ...clauses, span };
  }
  const timeout = checkOptionalNumber(context, node.timeout);
  const body = node.body ? checkBlock(toGuardedContext(context), node.body) : [];
  for (const jump of listEscapingJumps(body))
    context.checker.reporter.error('jump-out-of-batch', jump.span, { word: jump.kind });
  return { kind: 'batch', count, list: checkJoinedList(context, node.list), timeout, body, span };
}

/** The members of a batch's list are exactly its open batch, so no other statement may fill or empty that list. */
export function checkBatchLists({ model, reporter }: Checker): void {
  if (model.lists.length === 0) return;
  const nodes = listIrNodes([model.processTypes, model.sources, model.transitions]);
  const batchLines = new Map(
    nodes.flatMap((node) => (node.kind === 'batch' ? [[node.list.index, node.span.line]] : [])),
  );
  for (const node of nodes) {
    if (node.kind !== 'put' && node.kind !== 'waitIn' && node.kind !== 'take' && node.kind !== 'clear') continue;
    const line = batchLines.get(node.list.index);
    if (line !== undefined)
      reporter.error('list-of-batch', node.list.span, { name: model.lists[node.list.index].name, line });
  }
}
