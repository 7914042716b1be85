/** Checks calls of built-in and user-defined functions, and argument lists. */
import {
  BUILTINS,
  isBuiltin,
  isDraw,
  formatBuiltinSignature,
  hasPairArguments,
  type DrawName,
  type FunctionName,
} from '../builtins.ts';
import type { Expression } from '../../../ir/nodes.ts';
import { createDecimalCommaError } from '../decimal-comma.ts';
import type { Local } from '../../../ir/model.ts';
import type { Expr, ExprOf, Name, Range } from '../syntax/tree.ts';
import { checkAggregate, checkShortest } from './aggregates.ts';
import { foldConstants } from './constants.ts';
import { checkDistributionQuery } from './distribution-queries.ts';
import { makeDraw } from './draws.ts';
import { recordCall } from './effects.ts';
import type { Entity, EntityOf } from './entities.ts';
import { checkExpression, checkNumber, checkTypedExpression } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { reportUnknownName, findEntity } from './lookup.ts';
import { abortIfInvalid, NUMBER } from './types.ts';
import { checkPick } from './pick.ts';

/**
 * Reports a wrong argument count, or a decimal comma if that explains it, as in `exponential(2,5)`. The arguments before
 * `firstValueIndex` name measures, and are not checked as expressions.
 */
function reportArgumentCount(
  context: CheckContext,
  callee: Range,
  nodes: readonly Expr[],
  expectedCount: number,
  signature: string,
  firstValueIndex = 0,
): never {
  const { checker } = context;
  for (const node of nodes.slice(firstValueIndex)) if (node.kind !== 'pair') checkExpression(context, node);
  const written = checker.reporter.text.slice(nodes[0]?.from ?? 0, nodes.at(-1)?.to ?? 0);
  const comma = nodes.length > expectedCount && /(?<![\p{L}\d_.])\d+,\d+(?![\d.])/u.exec(written);
  if (!comma) return checker.fail('argument-count', callee, { signature, wanted: expectedCount, given: nodes.length });
  const from = nodes[0].from + comma.index;
  return checker.fail(...createDecimalCommaError({ from, to: from + comma[0].length }, comma[0]));
}

export function checkArguments(
  context: CheckContext,
  callee: Name,
  nodes: readonly Expr[],
  parameters: readonly Pick<Local, 'name' | 'type'>[],
): Expression[] {
  if (nodes.length !== parameters.length) {
    const signature = `${callee.text}(${parameters.map(({ name }) => name).join(', ')})`;
    reportArgumentCount(context, callee, nodes, parameters.length, signature);
  }
  return nodes.map((node, i) => checkTypedExpression(context, node, parameters[i].type));
}

function flattenPairs(context: CheckContext, { callee, args }: ExprOf<'call'>, name: DrawName): Expr[] {
  const pairs = args.items.filter((item) => item.kind === 'pair');
  if (pairs.length > 0 && pairs.length === args.items.length)
    return pairs.flatMap((pair) => [pair.value, pair.probability]);
  const nonPair = args.items.find((item) => item.kind !== 'pair');
  if (nonPair?.kind === 'draft') abortIfInvalid([checkExpression(context, nonPair)]);
  return context.checker.fail('pairs-expected', nonPair ?? callee, { signature: formatBuiltinSignature(name) });
}

function checkBuiltin(context: CheckContext, node: ExprOf<'call'>, name: DrawName | FunctionName): Expression {
  const { items } = node.args;
  if (hasPairArguments(name)) return makeDraw(context, node, name, flattenPairs(context, node, name));
  const isVariadic = name === 'min' || name === 'max' || name === 'sum';
  const isQuery = name === 'quantile' || name === 'within' || name === 'probability';
  if (items.length !== BUILTINS[name].length && !(isVariadic && items.length > 0)) {
    reportArgumentCount(
      context,
      node.callee,
      items,
      BUILTINS[name].length,
      formatBuiltinSignature(name),
      isQuery ? 1 : 0,
    );
  }
  if (isDraw(name)) return makeDraw(context, node, name, items);
  if (name === 'pick') return checkPick(context, node);
  if (isQuery) return checkDistributionQuery(context, node, name);
  if (name === 'shortest') return checkShortest(context, node);
  const listed = isVariadic && items.length === 1 && items[0].kind === 'array' ? items[0].items : items;
  if (name === 'count' || (isVariadic && listed.length <= 1)) return checkAggregate(context, node, name);
  const args = listed.map((item) => checkNumber(context, item));
  return foldConstants({ kind: 'math', name, args, type: NUMBER, span: context.checker.span(node) }, args);
}

function callFunction(context: CheckContext, node: ExprOf<'call'>, callee: EntityOf<'function'>): Expression {
  const args = checkArguments(context, node.callee, node.args.items, callee.parameters());
  abortIfInvalid(args);
  recordCall(context, callee.effects, node);
  return { kind: 'call', index: callee.index, args, type: callee.type(), span: context.checker.span(node) };
}

/** A user-defined function shadows a built-in only if the call matches its letter case exactly. */
function createCalleePredicate({ text }: Name): (entity: Entity) => boolean {
  return ({ kind, definition }) => kind === 'function' && (!isBuiltin(text) || definition.name.text === text);
}

export function findUserFunction({ checker, names }: CheckContext, callee: Name): EntityOf<'function'> | undefined {
  const found = findEntity(checker, names, callee, createCalleePredicate(callee));
  return found?.kind === 'function' ? found : undefined;
}

export function checkCall(context: CheckContext, node: ExprOf<'call'>): Expression {
  const { checker, names } = context;
  const { callee } = node;
  const builtin = callee.text.toLowerCase();
  const userFunction = findUserFunction(context, callee);
  if (userFunction) return callFunction(context, node, userFunction);
  if (isBuiltin(builtin)) return checkBuiltin(context, node, builtin);
  for (const item of node.args.items) if (item.kind !== 'pair' && item.kind !== 'each') checkExpression(context, item);
  if (findEntity(checker, names, callee)) checker.fail('not-a-function', callee, { name: callee.text });
  return reportUnknownName(
    checker,
    callee,
    () => [...names.listNames(createCalleePredicate(callee)), ...Object.keys(BUILTINS)],
    'unknown-function',
  );
}
