/** `new` and `start`. */
import type { Expression, ExpressionOf } from '../../../ir/nodes.ts';
import type { Clause, Creation, Expr, ExprOf, Range } from '../syntax/tree.ts';
import { checkArguments } from './calls.ts';
import { checkExpression, checkNumber, checkOptionalNumber, checkWithRecovery } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { findEntityOfKind } from './lookup.ts';
import { tryCheck, abortCheck } from './state.ts';

export function checkCreation(
  context: CheckContext,
  node: Creation,
): Pick<ExpressionOf<'create'>, 'processType' | 'args' | 'priority'> {
  const priority = checkOptionalNumber(context, node.priority);
  const nodes = node.args?.items ?? [];
  const type = tryCheck(() => findEntityOfKind(context, node.process, 'process'));
  if (!type) {
    for (const arg of nodes) checkExpression(context, arg);
    abortCheck();
  }
  return { processType: type.index, args: checkArguments(context, node.process, nodes, type.parameters()), priority };
}

/** Returns the first present clause of the mutually exclusive `keywords`, and reports a second one as an error. */
export function findExclusiveClause<K extends string>(
  { checker }: CheckContext,
  node: Readonly<Record<NoInfer<K>, Clause | null>>,
  keywords: readonly K[],
): { kind: K; clause: Clause } | undefined {
  const written = keywords.flatMap((kind) => {
    const clause = node[kind];
    return clause ? [{ kind, clause }] : [];
  });
  const [first, second] = written.sort((a, b) => a.clause.from - b.clause.from);
  if (second) checker.reporter.error('conflicting-clauses', second.clause, { first: first.kind, second: second.kind });
  return first;
}

export function checkNew(
  context: CheckContext,
  node: Range & (Omit<ExprOf<'new'>, keyof Range> | Omit<ExprOf<'start'>, keyof Range>),
): Expression {
  const timing = node.kind === 'start' ? findExclusiveClause(context, node, ['at', 'delay']) : undefined;
  const when = timing ? { kind: timing.kind, value: checkNumber(context, timing.clause.value) } : null;
  const creation = checkCreation(context, node);
  const common = {
    ...creation,
    type: { kind: 'process', of: creation.processType },
    span: context.checker.span(node),
  } as const;
  return node.kind === 'new' ? { kind: 'create', ...common } : { kind: 'start', ...common, when };
}

/** Checks an expression in a position that permits `new` and `start`. */
export function checkRightHandSide(context: CheckContext, node: Expr): Expression {
  const creates = node.kind === 'new' || node.kind === 'start';
  return creates ? checkWithRecovery(context, node, () => checkNew(context, node)) : checkExpression(context, node);
}
