import type { Expression, Statement, Target } from '../../../ir/nodes.ts';
import type { ValueType } from '../../../ir/model.ts';
import { createReplacementFix } from '../reporter.ts';
import type { Body, Expr, StatementSyntaxOf } from '../syntax/tree.ts';
import { checkRightHandSide } from './creation.ts';
import { validateCount } from './expressions.ts';
import { defineLocal, type CheckContext } from './check-context.ts';
import { resolvePath, toValueExpression } from './paths.ts';
import { tryCheck, abortCheck } from './state.ts';
import { convertToType, NUMBER, resolveTypeAnnotation } from './types.ts';

export function assignLocal(index: number, type: ValueType, value: Expression, span: Statement['span']): Statement {
  return { kind: 'assign', target: { kind: 'local', index, type, span }, operator: '=', value, span };
}

export function checkLet(context: CheckContext, statementNode: StatementSyntaxOf<'let'>, block: Body): Statement {
  const { checker, names } = context;
  const value = checkRightHandSide(context, statementNode.value);
  const type = statementNode.type ? resolveTypeAnnotation(context, statementNode) : value.type;
  const [attribute] = names.find(
    statementNode.name.text,
    ({ definition }) => definition.name.from === statementNode.name.from,
  );
  const index =
    attribute?.kind === 'local'
      ? attribute.index
      : defineLocal(context, statementNode.name, type, { from: statementNode.to, to: block.to });
  return assignLocal(index, type, convertToType(checker, value, type), checker.span(statementNode));
}

function isTarget(value: Expression): value is Target {
  if (value.kind === 'processProperty') return value.property === 'priority';
  if (value.kind === 'resourceProperty') return value.property === 'capacity';
  return ['local', 'variable', 'attribute', 'tokenAttribute'].includes(value.kind);
}

function checkTarget(context: CheckContext, statementNode: StatementSyntaxOf<'assign'>): Target {
  const { checker } = context;
  const node: Expr = statementNode.target;
  // Setting a resource's capacity does not read it.
  const writeContext =
    node.kind === 'member' && context.forbiddenEffects.resource
      ? { ...context, forbiddenEffects: { ...context.forbiddenEffects, resource: undefined } }
      : context;
  const resolved = resolvePath(writeContext, node);
  const text = checker.excerpt(node);
  const definition = checker.symbols.occurrences.get(
    node.kind === 'member' ? node.property.from : node.from,
  )?.definition;
  if (definition?.kind === 'param' || (resolved.kind === 'cells' && resolved.of.role === 'constant'))
    checker.fail('param-assigned', node, { text });
  if (resolved.kind === 'cells' && resolved.of.table === 'tallies') checker.fail('tally-assigned', node, { text });
  const value = toValueExpression(writeContext, resolved, node);
  return isTarget(value) ? value : checker.fail('not-assignable', node, { text });
}

/** Suggests `let` for an assignment to an undeclared name, unless the name was reported as misspelt. */
function suggestLet({ checker }: CheckContext, { target, operator }: StatementSyntaxOf<'assign'>): void {
  if (target.kind !== 'name' || operator !== '=') return;
  checker.reporter.attachFix(
    'unknown-name',
    target,
    createReplacementFix({ from: target.from, to: target.from }, 'let '),
  );
}

export function checkAssign(context: CheckContext, statementNode: StatementSyntaxOf<'assign'>): Statement {
  const { checker } = context;
  const { operator } = statementNode;
  const target = tryCheck(() => checkTarget(context, statementNode));
  const assignedValue = checkRightHandSide(context, statementNode.value);
  if (!target) {
    suggestLet(context, statementNode);
    abortCheck();
  }
  if (operator !== '=') convertToType(checker, target, NUMBER);
  const value = convertToType(checker, assignedValue, target.type);
  if (target.kind === 'resourceProperty' && operator === '=') validateCount(context, value, 0);
  return { kind: 'assign', target, operator, value, span: checker.span(statementNode) };
}
