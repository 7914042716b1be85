/** Checks branches, loops and jumps. */
import type { Block, Statement } from '../../../ir/nodes.ts';
import { LIMITS } from '../../../ir/limits.ts';
import type { Body, StatementSyntaxOf } from '../syntax/tree.ts';
import { checkIteration, defineElementAlias } from './aggregates.ts';
import { assignLocal } from './assignments.ts';
import { checkProbabilities } from './draws.ts';
import { checkCondition } from './expressions.ts';
import { defineLocal, toGuardedContext, createNestedContext, type CheckContext } from './check-context.ts';
import { getNextDimensionSize, toValueExpression } from './paths.ts';
import { abortCheck } from './state.ts';
import { checkBlock } from './statements.ts';

export function checkJump(
  context: CheckContext,
  statementNode: StatementSyntaxOf<'exit' | 'stop' | 'break' | 'continue' | 'return'>,
): Statement {
  const { checker } = context;
  const { kind } = statementNode;
  if ((kind === 'break' || kind === 'continue') && !context.inLoop)
    checker.fail('outside-loop', statementNode, { word: kind });
  if (kind === 'return' && context.calls.length === 0) checker.fail('outside-procedure', statementNode);
  if (kind === 'stop') checker.hasStop = true;
  const span = checker.span(statementNode);
  if (kind !== 'exit') return { kind, span };
  return { kind, countsAs: statementNode.lost ? 'lost' : statementNode.finished ? 'finished' : null, span };
}

/** Each `else if` becomes the only statement of the `else` before it. */
function checkBranches(context: CheckContext, statementNode: StatementSyntaxOf<'if'>): Block {
  const inside = toGuardedContext(context);
  const branches = statementNode.branches.map((branch, position) => ({
    kind: 'if' as const,
    condition: checkCondition(position === 0 ? context : inside, branch.condition),
    then: checkBlock(inside, branch.body),
    span: context.checker.span({ from: branch.from, to: statementNode.to }),
  }));
  const last = statementNode.otherwise ? checkBlock(inside, statementNode.otherwise.value) : [];
  return branches.reduceRight((otherwise: Block, branch) => [{ ...branch, otherwise }], last);
}

export function checkIf(context: CheckContext, statementNode: StatementSyntaxOf<'if'>): Statement {
  const { checker } = context;
  const { branches } = statementNode;
  if (branches.length > LIMITS.chain) checker.abortAtLimit('too-deep', branches[LIMITS.chain], LIMITS.nesting);
  return branches.length > 0
    ? checker.withChainDepth(statementNode, branches.length - 1, () => checkBranches(context, statementNode))[0]
    : abortCheck();
}

export function checkLoopBody(context: CheckContext, body: Body): Block {
  return checkBlock({ ...context, inLoop: true, isGuarded: true }, body);
}

export function checkForLoop(outer: CheckContext, statementNode: StatementSyntaxOf<'for'>): Statement {
  const context = createNestedContext(outer);
  const { variable } = statementNode;
  const iteration = checkIteration(context, variable, statementNode.over, statementNode.body);
  const element = iteration?.element;
  const entry: Statement[] = [];
  if (element?.of.table === 'variables' && getNextDimensionSize(element) === undefined) {
    // Copy the element, because other processes may modify the array while this one waits.
    const value = toValueExpression(context, element, statementNode.over);
    const index = defineLocal(context, variable, value.type, statementNode.body);
    entry.push(assignLocal(index, value.type, value, context.checker.span(variable)));
  } else if (element) defineElementAlias(context, variable, element, statementNode.body);
  const body = [...entry, ...checkLoopBody(context, statementNode.body)];
  const { local, over } = iteration ?? abortCheck();
  return { kind: 'for', local, over, body, span: context.checker.span(statementNode) };
}

export function checkChoose(context: CheckContext, statementNode: StatementSyntaxOf<'choose'>): Statement {
  const { checker } = context;
  const elseArms = statementNode.arms.items.filter((arm) => !arm.probability);
  const weightedArms = statementNode.arms.items.flatMap(({ probability, body }) =>
    probability ? [{ probability, body }] : [],
  );
  if (elseArms.length > 1) checker.reporter.error('repeated-clause', elseArms[1], { keyword: 'else' });
  const keyword = { from: statementNode.from, to: statementNode.from + 'choose'.length };
  const probabilities = checkProbabilities(
    context,
    keyword,
    weightedArms.map((arm) => arm.probability),
    elseArms.length > 0,
  );
  const arms = weightedArms.map((arm, i) => ({
    probability: probabilities[i],
    body: checkBlock(toGuardedContext(context), arm.body),
  }));
  const [otherwise = null] = elseArms.map((arm) => checkBlock(toGuardedContext(context), arm.body));
  return {
    kind: 'choose',
    arms,
    otherwise,
    stream: checker.streams.getStreamIndex(context.declaration, statementNode),
    span: checker.span(statementNode),
  };
}
