/** Determines which features a model uses, so that the unused ones have no run-time cost. */
import type { Features } from '../../kernel/config.ts';
import type { Expression, ProcessProperty } from '../../ir/nodes.ts';
import type { CheckedModel, Local } from '../../ir/model.ts';
import { selectPolledConditions } from './polling.ts';
import { type NodesByScope, type Node, groupNodesByScope, collectTransitiveNodes } from './scopes.ts';
import { type IntegerPredicate, INTEGER_DISTRIBUTIONS, inferIntegers } from './integer-inference.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { type ResourceAnalysis, analyzeResources } from './resources.ts';
import { selectGpssFeatures } from './gpss.ts';

/** Process properties that are written by too many operations to have a dependency ID. */
export const UNTRACKED_PROPERTIES: ReadonlySet<ProcessProperty> = new Set([
  'idle',
  'evtime',
  'nextev',
  'next',
  'prev',
  'created',
]);

export interface AnalysisResult {
  readonly features: Features;
  readonly resources: ResourceAnalysis;
  readonly isInteger: IntegerPredicate;
  readonly polledConditions: ReadonlySet<Expression>;
  /** Indices of the variables that a condition or control reads; assigning one must notify its watchers. */
  readonly watchedVariables: ReadonlySet<number>;
  readonly watchedAttributes: ReadonlySet<Local>;
  /** Attributes that are read or assigned through a process reference, as `p.x`. */
  readonly accessedAttributes: ReadonlySet<Local>;
  readonly assignedAttributes: ReadonlySet<Local>;
  /** Resource indices. */
  readonly preemptible: ReadonlySet<number>;
  readonly grantTrackedResources: ReadonlySet<number>;
  /** By process type: whether a variable or local can refer to a process of that type. */
  readonly reachable: readonly boolean[];
  readonly canStop: boolean;
}

function isZero(priority: Expression | null): boolean {
  return priority === null || (priority.kind === 'literal' && priority.value === 0);
}

function isPriorityAssignment(node: Node): boolean {
  if (node.kind === 'create' || node.kind === 'start') return !isZero(node.priority);
  if (hasTrait(node, 'requestsResource')) return node.by !== null || node.preempt || Boolean(node.priority);
  if (node.kind === 'requeue') return node.priority !== null;
  return node.kind === 'assign' && node.target.kind === 'processProperty';
}

function canFail(node: Node): boolean {
  return node.kind === 'interrupt' || (hasTrait(node, 'canFail') && node.otherwise !== null);
}

function isContinuousDraw(node: Node): boolean {
  return (
    node.kind === 'draw' &&
    !INTEGER_DISTRIBUTIONS.has(node.distribution) &&
    !['chance', 'discrete'].includes(node.distribution)
  );
}

function findReachableTypes(model: CheckedModel, code: NodesByScope): boolean[] {
  const declarations = [...model.variables, ...[...code.keys()].flatMap(({ locals }) => locals)];
  const types = new Set(declarations.flatMap(({ type }) => (type.kind === 'process' ? [type.of] : [])));
  return model.processTypes.map((_, index) => types.has(null) || types.has(index));
}

export function analyzeModel(model: CheckedModel, traced: boolean): AnalysisResult {
  const code = groupNodesByScope(model);
  const nodes = [...code.values()].flat();
  const conditions = nodes.flatMap((node) => (node.kind === 'waitUntil' ? [node.condition] : []));
  const controls = model.transitions.flatMap(({ inputs, outputs }) =>
    [...inputs, ...outputs].map((arc) => arc.control),
  );
  // A traced run derives its explanations from the watchers, so it polls no condition.
  const polledConditions = selectPolledConditions(traced ? [] : conditions);
  const watchedNodes = collectTransitiveNodes(model, [
    ...conditions.filter((condition) => !polledConditions.has(condition)),
    ...controls,
  ]);
  const collectAttributes = (searchedNodes: readonly Node[]): Set<Local> =>
    new Set(
      searchedNodes.flatMap((node) =>
        node.kind === 'attribute' ? [model.processTypes[node.processType].locals[node.index]] : [],
      ),
    );
  const targets = nodes.flatMap((node) => (node.kind === 'assign' ? [node.target] : []));
  const preemptible = new Set(
    nodes.flatMap((node) => ('preempt' in node && node.preempt ? [node.resource.index] : [])),
  );
  const resources = analyzeResources(model, nodes, conditions, controls);
  const { failures, resourceEvents } = resources.features;
  const grantTrackedResources = new Set([
    ...resources.grantTrackedResources,
    ...preemptible,
    ...nodes.flatMap((node) => (node.kind === 'seize' || node.kind === 'release' ? [node.resource.index] : [])),
    ...model.resources.flatMap(({ numbered }, index) => (numbered || traced ? [index] : [])),
  ]);
  const reachable = findReachableTypes(model, code);
  const failingWaits = preemptible.size > 0 || failures || nodes.some(canFail);
  const interruptions = model.transitions.some(({ type }) => type === 'I');
  const cancelling =
    failingWaits ||
    nodes.some((node) => hasTrait(node, 'cancelsEvents') || (node.kind === 'batch' && node.timeout)) ||
    interruptions;
  return {
    resources,
    features: {
      ...resources.features,
      conditions: conditions.length > 0,
      cancelling,
      massTies:
        !cancelling && !nodes.some(isContinuousDraw) && !model.sources.some(({ arrivals }) => arrivals.kind === 'rate'),
      neighbours: nodes.some((node) => node.kind === 'activate' && 'other' in node.placement),
      priorities:
        nodes.some(isPriorityAssignment) ||
        [...model.processTypes, ...model.starts].some(({ priority }) => !isZero(priority)),
      grants: grantTrackedResources.size > 0,
      preemption: preemptible.size > 0 || failures,
      changingCapacity: resourceEvents || targets.some(({ kind }) => kind === 'resourceProperty'),
      sharedResources: model.resources.some(({ users }) => users.length > 1),
      manyUnits: traced || nodes.some((node) => 'preempt' in node && node.units !== null),
      numberedUnits: failures || model.resources.some(({ numbered }) => numbered),
      lists: model.lists.length > 0,
      batches: nodes.some(({ kind }) => kind === 'batch'),
      takers: nodes.some(({ kind }) => kind === 'take'),
      collection: reachable.includes(true),
      failingWaits,
      nets: model.places.length + model.transitions.length > 0,
      picking: model.transitions.some(({ type }) => 'YXG'.includes(type)),
      interruptions,
      traced,
      ...(model.gpss && selectGpssFeatures(model.gpss)),
    },
    isInteger: inferIntegers(model, code),
    polledConditions,
    watchedVariables: new Set(watchedNodes.flatMap((node) => (node.kind === 'variable' ? [node.ref.index] : []))),
    watchedAttributes: collectAttributes(watchedNodes),
    accessedAttributes: collectAttributes(nodes),
    assignedAttributes: collectAttributes(targets),
    preemptible,
    grantTrackedResources,
    reachable,
    canStop: model.stopConditions.length > 0 || nodes.some(({ kind }) => kind === 'stop'),
  };
}
