/** Simula's operators on processes and lists, and `interrupt`. */
import type { Expression, Placement, Statement } from '../../../ir/nodes.ts';
import type { ValueType } from '../../../ir/model.ts';
import type { Expr, StatementSyntaxOf } from '../syntax/tree.ts';
import { findExclusiveClause, checkRightHandSide } from './creation.ts';
import { checkNumber, checkProcessValue } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { resolveCell } from './paths.ts';
import { abortCheck } from './state.ts';
import { ANY_PROCESS, convertToType } from './types.ts';

function checkOperand(context: CheckContext, node: Expr, type: ValueType): Expression {
  return convertToType(context.checker, checkRightHandSide(context, node), type);
}

function checkPlacement(context: CheckContext, statementNode: StatementSyntaxOf<'activate'>): Placement {
  const written = findExclusiveClause(context, statementNode, ['at', 'delay', 'before', 'after']);
  if (written?.kind === 'at' || written?.kind === 'delay') {
    return {
      kind: written.kind,
      value: checkNumber(context, written.clause.value),
      prior: statementNode.prior !== null,
    };
  }
  if (statementNode.prior)
    context.checker.reporter.error('clause-needs-other', statementNode.prior, { clause: 'prior', other: 'at / delay' });
  return written ? { kind: written.kind, other: checkProcessValue(context, written.clause.value) } : { kind: 'direct' };
}

function checkPut(context: CheckContext, statementNode: StatementSyntaxOf<'put'>): Statement {
  const list = resolveCell(context, statementNode.list, 'lists');
  const written = findExclusiveClause(context, statementNode, ['before', 'after']);
  const beside = written ? { side: written.kind, other: checkProcessValue(context, written.clause.value) } : null;
  const member = checkOperand(context, statementNode.process, list?.of.shape().type ?? ANY_PROCESS);
  return {
    kind: 'put',
    process: member,
    list: list?.ref ?? abortCheck(),
    beside,
    span: context.checker.span(statementNode),
  };
}

export function checkScheduling(
  context: CheckContext,
  statementNode: StatementSyntaxOf<'activate' | 'interrupt' | 'cancel' | 'put' | 'remove' | 'clear'>,
): Statement {
  const span = context.checker.span(statementNode);
  switch (statementNode.kind) {
    case 'activate':
      return {
        kind: 'activate',
        reactivate: statementNode.reactivate,
        placement: checkPlacement(context, statementNode),
        process: checkOperand(context, statementNode.process, ANY_PROCESS),
        span,
      };
    case 'put':
      return checkPut(context, statementNode);
    case 'clear':
      return { kind: 'clear', list: resolveCell(context, statementNode.list, 'lists')?.ref ?? abortCheck(), span };
    default:
      return { kind: statementNode.kind, process: checkProcessValue(context, statementNode.process), span };
  }
}
