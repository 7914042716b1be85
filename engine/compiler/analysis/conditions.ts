/** Classifies `wait until` conditions; see kernel/conditions/condition-table.ts. */
import type { Relation } from '../../kernel/config.ts';
import type { BinaryOperator, Expression } from '../../ir/nodes.ts';
import type { CheckedModel, Local, Scope } from '../../ir/model.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import { isPollable } from './polling.ts';
import { type Node, collectTransitiveNodes } from './scopes.ts';

/** A threshold condition: the conjunction of `bound kind value` and the process-independent `guards`. */
interface ThresholdCondition {
  readonly kind: Relation;
  readonly bound: Expression;
  readonly value: Expression;
  readonly guards: readonly Expression[];
}

export type ConditionClassification = { readonly kind: 'own' | 'shared' } | ThresholdCondition;

const MIRRORED_RELATIONS: Partial<Record<BinaryOperator, Relation>> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '==': '==',
};

/** Whether `expression` has the same value for every process. */
function isProcessIndependent(model: CheckedModel, expression: Expression): boolean {
  const nodes = listIrNodes(expression);
  const boundLocals = new Set(nodes.flatMap((node) => (node.kind === 'aggregate' ? [node.local] : [])));
  const isProcessLocal = (node: Node): boolean =>
    node.kind === 'local' ? !boundLocals.has(node.index) : node.kind === 'remaining' || node.kind === 'outcome';
  const isSelfRead = (node: Node): boolean =>
    node.kind === 'self' || (node.kind === 'resourceProperty' && node.property === 'unit');
  return !nodes.some(isProcessLocal) && !collectTransitiveNodes(model, [expression]).some(isSelfRead);
}

/** Whether `expression` cannot change while its process waits. */
function isInvariantDuringWait(
  model: CheckedModel,
  scope: Scope,
  assignedAttributes: ReadonlySet<Local>,
  expression: Expression,
): boolean {
  return listIrNodes(expression).every((node) => {
    if (node.kind === 'local') return !assignedAttributes.has(scope.locals[node.index]);
    if (node.kind === 'variable') return model.variables[node.ref.index].role === 'constant';
    if (node.kind === 'processProperty') return node.property === 'number';
    return ['literal', 'self', 'binary', 'negate', 'math'].includes(node.kind);
  });
}

function listConjuncts(expression: Expression): Expression[] {
  const isConjunction = expression.kind === 'binary' && expression.operator === 'and';
  return isConjunction ? [expression.left, expression.right].flatMap(listConjuncts) : [expression];
}

/** Whether no part of `condition` can throw, so that its conjuncts may be evaluated in any order. */
function canReorderConjuncts(condition: Expression): boolean {
  return listIrNodes(condition).every((node) => node.kind === 'local' || isPollable(node));
}

/** `assignedAttributes` are the attributes that other processes assign. */
export function classifyCondition(
  model: CheckedModel,
  scope: Scope,
  assignedAttributes: ReadonlySet<Local>,
  condition: Expression,
): ConditionClassification {
  if (isProcessIndependent(model, condition)) return { kind: 'shared' };
  const conjuncts = listConjuncts(condition);
  const guards = conjuncts.filter((conjunct) => isProcessIndependent(model, conjunct));
  const comparison = conjuncts.find((conjunct) => !guards.includes(conjunct));
  if (comparison?.kind !== 'binary' || conjuncts.length > guards.length + 1) return { kind: 'own' };
  if (guards.length > 0 && !canReorderConjuncts(condition)) return { kind: 'own' };
  const { left, right, operator } = comparison;
  const mirrored = MIRRORED_RELATIONS[operator];
  if (!mirrored || left.type.kind === 'bool') return { kind: 'own' };
  const isThreshold = (bound: Expression, value: Expression): boolean =>
    isInvariantDuringWait(model, scope, assignedAttributes, bound) && isProcessIndependent(model, value);
  if (isThreshold(left, right)) return { kind: operator as Relation, bound: left, value: right, guards };
  return isThreshold(right, left) ? { kind: mirrored, bound: right, value: left, guards } : { kind: 'own' };
}
