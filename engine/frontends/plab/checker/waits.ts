/** The statements that only a process may use: those that wait, and `release`. */
import type { Block, Ref, Request, Statement } from '../../../ir/nodes.ts';
import type { Fix } from '../../../base/diagnostic.ts';
import { createReplacementFix } from '../reporter.ts';
import type { Body, Clause, Expr, Range, StatementSyntaxOf } from '../syntax/tree.ts';
import { createConditionContext } from './effects.ts';
import { checkCondition, checkNumber, checkOptionalCount, checkOptionalNumber } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { resolveCell } from './paths.ts';
import { checkGroup } from './groups.ts';
import { abortCheck } from './state.ts';
import { checkBlock } from './statements.ts';
import { formatTypeName } from './types.ts';
import { canCompleteWithoutSeize } from './completion-analysis.ts';
import { checkResourceOperand, declareMemberIndex } from './resource-groups.ts';
import { listNamedResources } from '../../../ir/requests.ts';

type Wait = StatementSyntaxOf<
  'hold' | 'waitUntil' | 'waitIn' | 'batch' | 'take' | 'passivate' | 'seize' | 'use' | 'release'
>;

export function checkElse(context: CheckContext, otherwise: Clause<Body> | null): Block | null {
  return otherwise && checkBlock({ ...context, inElse: true, hasRemaining: true, isGuarded: true }, otherwise.value);
}

function createElseFix({ to }: Range): Fix[] {
  return [createReplacementFix({ from: to, to }, ' else { exit }')];
}

export function checkTimeout(
  context: CheckContext,
  statementNode: StatementSyntaxOf<'waitUntil' | 'take' | 'seize' | 'use'>,
): Request['timeout'] {
  if (statementNode.timeout && !statementNode.otherwise)
    context.checker.reporter.error('timeout-without-else', statementNode.timeout, {}, createElseFix(statementNode));
  return checkOptionalNumber(context, statementNode.timeout);
}

/** `wait until time >= t` is `hold until t`. */
function suggestHoldUntil(
  { checker }: CheckContext,
  { from, condition: test, timeout }: StatementSyntaxOf<'waitUntil'>,
): void {
  if (timeout || test.kind !== 'binary' || test.left.kind !== 'time' || !['>=', '>', '=='].includes(test.operator))
    return;
  checker.reporter.attachFix(
    'clock-in-condition',
    test.left,
    createReplacementFix({ from, to: test.right.from }, 'hold until '),
  );
}

function createExitFix({ checker }: CheckContext, { items, from, to }: Body): Fix[] {
  const last = items.at(-1);
  if (!last) return [createReplacementFix({ from: from + 1, to: from + 1 }, ' exit ')];
  const { line, column } = checker.span(last);
  const isLastOnLine = line < checker.span({ from: to, to }).line;
  return [
    createReplacementFix({ from: last.to, to: last.to }, isLastOnLine ? `\n${' '.repeat(column - 1)}exit` : '; exit'),
  ];
}

function checkRequest(
  context: CheckContext,
  statementNode: StatementSyntaxOf<'seize' | 'use'>,
  indexLocal: number | null,
): Request {
  const { checker, processType } = context;
  const { reporter } = checker;
  const operand = checkResourceOperand(context, statementNode.resource, indexLocal);
  const clauses = {
    units: checkOptionalCount(context, statementNode.units, 1),
    by: checkOptionalNumber(context, statementNode.by),
    priority: checkOptionalNumber(context, statementNode.priority),
    preempt: statementNode.preempt !== null,
    timeout: checkTimeout(context, statementNode),
    otherwise: checkElse(context, statementNode.otherwise),
  };
  if (statementNode.preempt && statementNode.units) reporter.error('preempt-with-units', statementNode.preempt);
  else if (statementNode.preempt && operand?.group)
    reporter.error('conflicting-clauses', statementNode.preempt, { first: operand.group.mode, second: 'preempt' });
  if (
    statementNode.kind === 'seize' &&
    statementNode.otherwise &&
    clauses.otherwise?.length === statementNode.otherwise.value.items.length &&
    canCompleteWithoutSeize(clauses.otherwise)
  ) {
    const keyword = { from: statementNode.otherwise.from, to: statementNode.otherwise.from + 'else'.length };
    reporter.error(
      'goes-on-unserved',
      keyword,
      { name: checker.excerpt(statementNode.resource) },
      createExitFix(context, statementNode.otherwise.value),
    );
  }
  const refs = listNamedResources(operand ?? abortCheck());
  if (processType !== null) for (const { index } of refs) checker.resourceUses[index].users.add(processType);
  const limitedRefs = refs.filter(({ index }) => checker.resourceUses[index].limited);
  // A request for `any` is refused only if every queue is full.
  const canBeRefused = limitedRefs.length >= (operand?.group?.mode === 'any' ? refs.length : 1);
  if (canBeRefused && !statementNode.otherwise && !statementNode.timeout)
    reporter.error(
      'limited-queue-without-else',
      statementNode.resource,
      { name: checker.resourceUses[limitedRefs[0].index].name },
      createElseFix(statementNode),
    );
  return { ...(operand ?? abortCheck()), ...clauses };
}

/** Resolves a list that the running process joins, which must accept its type. */
export function checkJoinedList(context: CheckContext, node: Expr): Ref {
  const { checker, processType } = context;
  const { of, ref } = resolveCell(context, node, 'lists') ?? abortCheck();
  const { type } = of.shape();
  if (processType !== null && type.kind === 'process' && type.of !== null && type.of !== processType) {
    checker.fail('not-for-this-list', node, { name: of.name, wanted: formatTypeName(checker, type) });
  }
  return ref;
}

export function checkWait(context: CheckContext, statementNode: Wait, block: Body): Statement {
  const { checker, runsIn } = context;
  const span = checker.span(statementNode);
  if (runsIn === 'source' || runsIn === 'transition') {
    const word = statementNode.kind.replace(/Until|In$/, '');
    checker.reporter.error(runsIn === 'source' ? 'wait-in-source' : 'wait-in-transition', statementNode, { word });
  }
  switch (statementNode.kind) {
    case 'hold':
      return {
        kind: 'hold',
        until: statementNode.until !== null,
        value: checkNumber(context, statementNode.value),
        otherwise: checkElse(context, statementNode.otherwise),
        span,
      };
    case 'waitUntil': {
      const test = checkCondition(createConditionContext(context, 'clock-in-condition'), statementNode.condition);
      suggestHoldUntil(context, statementNode);
      return {
        kind: 'waitUntil',
        condition: test,
        timeout: checkTimeout(context, statementNode),
        otherwise: checkElse(context, statementNode.otherwise),
        span,
      };
    }
    case 'waitIn':
      return { kind: 'waitIn', list: checkJoinedList(context, statementNode.list), span };
    case 'batch':
    case 'take':
      return checkGroup(context, statementNode);
    case 'passivate':
      return { kind: 'passivate', span };
    case 'seize':
      return {
        kind: 'seize',
        ...checkRequest(context, statementNode, declareMemberIndex(context, statementNode, block)),
        span,
      };
    case 'use': {
      const indexLocal = declareMemberIndex(context, statementNode, block);
      const duration = checkOptionalNumber(context, statementNode.duration);
      return {
        kind: 'use',
        ...checkRequest(context, statementNode, indexLocal),
        duration: duration ?? abortCheck(),
        span,
      };
    }
    case 'release':
      return {
        kind: 'release',
        units: checkOptionalCount(context, statementNode.units, 1),
        ...(checkResourceOperand(context, statementNode.resource) ?? abortCheck()),
        span,
      };
  }
}
