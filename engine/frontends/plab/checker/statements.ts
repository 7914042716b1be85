/** Checks blocks and simple statements. A statement with an error is omitted from its block. */
import type { Block, Expression, Statement } from '../../../ir/nodes.ts';
import type { Body, Expr, StatementSyntax } from '../syntax/tree.ts';
import { checkAssign, checkLet } from './assignments.ts';
import { checkChoose, checkForLoop, checkIf, checkJump, checkLoopBody } from './control-flow.ts';
import { checkNew } from './creation.ts';
import { checkCondition, checkExpression, checkNumber } from './expressions.ts';
import { toGuardedContext, createNestedContext, type CheckContext } from './check-context.ts';
import { resolveCell } from './paths.ts';
import { inlineCall } from './procedures.ts';
import { checkScheduling } from './scheduling.ts';
import { tryCheck, abortCheck } from './state.ts';
import { checkWait } from './waits.ts';
import { checkRequeue } from './resource-groups.ts';

function checkPrintItem(context: CheckContext, node: Expr): Expression | string {
  return node.kind === 'string' ? node.value : checkExpression(context, node);
}

function checkStatement(context: CheckContext, statementNode: StatementSyntax, block: Body): Statement {
  const span = context.checker.span(statementNode);
  switch (statementNode.kind) {
    case 'let':
      return checkLet(context, statementNode, block);
    case 'assign':
      return checkAssign(context, statementNode);
    case 'call':
      return inlineCall(context, statementNode);
    case 'new':
    case 'start':
      return { kind: 'evaluate', value: checkNew(context, statementNode), span };
    case 'record':
      return {
        kind: 'record',
        value: checkNumber(context, statementNode.value),
        tally: resolveCell(context, statementNode.tally, 'tallies')?.ref ?? abortCheck(),
        span,
      };
    case 'tick':
      return { kind: 'tick', tally: resolveCell(context, statementNode.tally, 'tallies')?.ref ?? abortCheck(), span };
    case 'assert':
      return { kind: 'assert', condition: checkCondition(context, statementNode.condition), span };
    case 'print':
      return { kind: 'print', items: statementNode.items.map((item) => checkPrintItem(context, item)), span };
    case 'exit':
    case 'stop':
    case 'break':
    case 'continue':
    case 'return':
      return checkJump(context, statementNode);
    case 'if':
      return checkIf(context, statementNode);
    case 'while':
      return {
        kind: 'while',
        condition: checkCondition(context, statementNode.condition),
        body: checkLoopBody(context, statementNode.body),
        span,
      };
    case 'loop':
      return {
        kind: 'while',
        condition: null,
        body: checkBlock({ ...context, inLoop: true }, statementNode.body),
        span,
      };
    case 'repeat':
      return {
        kind: 'repeat',
        count: checkNumber(context, statementNode.count),
        body: checkLoopBody(context, statementNode.body),
        span,
      };
    case 'for':
      return checkForLoop(context, statementNode);
    case 'choose':
      return checkChoose(context, statementNode);
    case 'hold':
    case 'waitUntil':
    case 'waitIn':
    case 'batch':
    case 'take':
    case 'passivate':
    case 'seize':
    case 'use':
    case 'release':
      return checkWait(context, statementNode, block);
    case 'requeue':
      return checkRequeue(context, statementNode);
    case 'invalid':
      return abortCheck();
    default:
      return checkScheduling(context, statementNode);
  }
}

/** Defines the block's `let` names directly in `context.names`. */
export function checkStatements(context: CheckContext, block: Body): Block {
  const statements: Statement[] = [];
  for (const statementNode of block.items) {
    const statement = tryCheck(() =>
      context.checker.withNesting(statementNode, () => checkStatement(context, statementNode, block)),
    );
    if (statement) statements.push(statement);
    // An `if` may jump out of the block, so the remaining statements are conditional.
    if (statementNode.kind === 'if') context = toGuardedContext(context);
  }
  return statements;
}

export function checkBlock(context: CheckContext, block: Body): Block {
  return checkStatements(createNestedContext(context), block);
}
