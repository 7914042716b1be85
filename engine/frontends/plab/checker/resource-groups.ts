/** The resource operand of `seize`, `use` and `release`, which may be `any(…)` or `all(…)`, and `requeue`. */
import type { Ref, Request, ResourceGroup, Statement } from '../../../ir/nodes.ts';
import type { Body, Expr, ExprOf, StatementSyntaxOf } from '../syntax/tree.ts';
import { defineLocal, type CheckContext } from './check-context.ts';
import { checkOptionalNumber, checkProcessValue } from './expressions.ts';
import { createCellRef, getNextDimensionSize, resolveCell, resolvePath } from './paths.ts';
import { abortCheck, tryCheck } from './state.ts';
import { createLiteral, getLiteralNumber, NUMBER } from './types.ts';

function getGroupMode(node: Expr): ResourceGroup['mode'] | null {
  const name = node.kind === 'call' ? node.callee.text.toLowerCase() : null;
  return name === 'any' || name === 'all' ? name : null;
}

/** An array stands for each of its cells. */
function resolveMembers(context: CheckContext, node: Expr): Ref[] {
  const { checker } = context;
  const resolved = resolvePath(context, node);
  if (resolved.kind !== 'cells' || resolved.of.table !== 'resources')
    return checker.fail('resource-expected', node, { text: checker.excerpt(node) });
  const size = getNextDimensionSize(resolved);
  if (size === undefined) return [createCellRef(context, resolved, node)];
  checker.addExpandedSize(node, size);
  const span = checker.span(node);
  return Array.from({ length: size }, (_, i) =>
    createCellRef(context, { ...resolved, subscripts: [createLiteral(i + 1, span)] }, node),
  );
}

function checkMembers(context: CheckContext, node: ExprOf<'call'>): Ref[] {
  const { checker } = context;
  if (node.args.items.length === 0) checker.fail('empty-group', node, { word: node.callee.text });
  const constantCells = new Set<string>();
  return node.args.items.flatMap((item) => {
    const members = resolveMembers(context, item);
    for (const { index, subscripts } of members) {
      const values = subscripts.map(getLiteralNumber);
      if (values.includes(undefined)) continue;
      const key = String([index, ...values]);
      if (constantCells.has(key)) checker.fail('resource-repeated', item, { text: checker.excerpt(item) });
      constantCells.add(key);
    }
    return members;
  });
}

/** Returns undefined after an error. `indexLocal` is the local that `as` declares. */
export function checkResourceOperand(
  context: CheckContext,
  node: Expr,
  indexLocal: number | null = null,
): Pick<Request, 'resource' | 'group'> | undefined {
  const mode = getGroupMode(node);
  if (!mode || node.kind !== 'call') {
    const cell = resolveCell(context, node, 'resources');
    return cell && { resource: cell.ref };
  }
  const members = tryCheck(() => checkMembers(context, node));
  return members && { resource: members[0], group: { mode, members, indexLocal } };
}

/** Declares the name of the `as` clause, like a `let` in `block`, and returns the index of its local. */
export function declareMemberIndex(
  context: CheckContext,
  { as: clause, resource }: StatementSyntaxOf<'seize' | 'use'>,
  block: Body,
): number | null {
  if (!clause) return null;
  const { checker, names } = context;
  const name = clause.value;
  if (getGroupMode(resource) !== 'any')
    checker.reporter.error('clause-needs-other', clause, { clause: 'as', other: 'any(…)' });
  const [attribute] = names.find(name.text, ({ definition }) => definition.name.from === name.from);
  return attribute?.kind === 'local'
    ? attribute.index
    : defineLocal(context, name, NUMBER, { from: clause.to, to: block.to });
}

export function checkRequeue(context: CheckContext, node: StatementSyntaxOf<'requeue'>): Statement {
  const { checker } = context;
  const process = checkProcessValue(context, node.process);
  const priority = checkOptionalNumber(context, node.priority);
  if (!node.destination && !node.priority && !node.broken) checker.fail('requeue-without-change', node);
  const destination =
    node.destination && (resolveCell(context, node.destination.value, 'resources')?.ref ?? abortCheck());
  if (destination && process.type.kind === 'process') {
    const use = checker.resourceUses[destination.index];
    if (process.type.of === null) use.acceptsAnyRequester = true;
    else use.users.add(process.type.of);
  }
  return { kind: 'requeue', process, destination, priority, span: checker.span(node) };
}
