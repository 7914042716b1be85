/** Infers the return type of a recursive function from its syntax, before its body is checked. */
import type { ValueType } from '../../../ir/model.ts';
import type { DeclarationOf, Expr, ExprOf } from '../syntax/tree.ts';
import { findUserFunction } from './calls.ts';
import type { CheckContext } from './check-context.ts';
import { tryCheck } from './state.ts';
import { ANY_PROCESS, BOOL, NUMBER } from './types.ts';
import { checkExpression } from './expressions.ts';

/** Returns the leaf branches of a conditional expression. */
function listResultBranches(node: Expr): Expr[] {
  if (node.kind === 'group') return listResultBranches(node.inner);
  return node.kind === 'conditional'
    ? [...listResultBranches(node.then), ...listResultBranches(node.otherwise)]
    : [node];
}

/** The call that a path starts with, as in `owner(x).name`. */
function findLeadingCall(node: Expr): ExprOf<'call'> | undefined {
  if (node.kind === 'member' || node.kind === 'index') return findLeadingCall(node.object);
  return node.kind === 'call' ? node : undefined;
}

function inferTypeFromSyntax(context: CheckContext, node: Expr): ValueType | undefined {
  if (node.kind === 'unary') return node.operator === 'not' ? BOOL : NUMBER;
  if (node.kind === 'binary') return /^[-+*/%^±]$/.test(node.operator) ? NUMBER : BOOL;
  if (node.kind === 'none' || findLeadingCall(node)) return undefined;
  return tryCheck(() => checkExpression(context, node).type);
}

function inferCallType(context: CheckContext, node: Expr, seen: Set<number>): ValueType | undefined {
  const call = findLeadingCall(node);
  if (!call) return undefined;
  return tryCheck(() => {
    const userFunction = findUserFunction(context, call.callee);
    if (!userFunction) return call.callee.text.toLowerCase() === 'chance' ? BOOL : NUMBER;
    const type = userFunction.guess(seen);
    return type && call !== node ? checkExpression(context, node).type : type;
  });
}

/** Returns undefined if every branch calls a function in `seen`. */
export function inferReturnType(
  context: CheckContext,
  { value }: DeclarationOf<'function'>,
  seen: Set<number>,
): ValueType | undefined {
  const branches = listResultBranches(value);
  const findFirstType = (inferType: (branch: Expr) => ValueType | undefined): ValueType | undefined =>
    branches.reduce<ValueType | undefined>((found, branch) => found ?? inferType(branch), undefined);
  const orNone = branches.some(({ kind }) => kind === 'none') ? ANY_PROCESS : undefined;
  return (
    findFirstType((branch) => inferTypeFromSyntax(context, branch)) ??
    orNone ??
    findFirstType((branch) => inferCallType(context, branch, seen))
  );
}
