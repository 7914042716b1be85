/** Determines which optional resource features a model uses. */
import type { Features, ResourceConfig } from '../../kernel/config.ts';
import type { CheckedModel, Resource } from '../../ir/model.ts';
import type { Expression } from '../../ir/nodes.ts';
import { listNamedResources } from '../../ir/requests.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { type Node, collectTransitiveNodes } from './scopes.ts';

export interface ResourceAnalysis {
  readonly features: Pick<Features, 'failures' | 'resourceEvents' | 'groupRequests' | 'requestAges' | 'requeues'>;
  /** Whether some `requeue` has a `to` clause, so that a request may be granted a resource that it did not name. */
  readonly movesRequests: boolean;
  /** Indices of the resources that must record their grants for these features. */
  readonly grantTrackedResources: readonly number[];
  readonly observedBy: ResourceConfig['observedBy'];
}

const hasEvents = ({ shifts, failures }: Resource): boolean => Boolean(shifts ?? failures);

/** Whether a shift change, a failure or a repair can change the value of `node` without serving a request. */
function readsEventState({ resources }: CheckedModel, node: Node): boolean {
  if (node.kind === 'resourceCount') return node.count === 'failures';
  if (node.kind === 'shortest') return hasEvents(resources[node.resource]);
  if (node.kind !== 'resourceProperty') return false;
  const resource = resources[node.ref.index];
  if (node.property === 'busy' || node.property === 'down') return Boolean(resource.failures);
  return (node.property === 'capacity' || node.property === 'free') && hasEvents(resource);
}

/** `conditions` are those of `wait until`, and `controls` those of transitions. */
export function analyzeResources(
  model: CheckedModel,
  nodes: readonly Node[],
  conditions: readonly Expression[],
  controls: readonly (Expression | null)[],
): ResourceAnalysis {
  const groupStatements = nodes.flatMap((node) =>
    (hasTrait(node, 'requestsResource') || node.kind === 'release') && node.group ? [node] : [],
  );
  const requeues = nodes.filter((node) => node.kind === 'requeue');
  const movesRequests = requeues.some(({ destination }) => destination !== null);
  const resourceEvents = model.resources.some(hasEvents);
  const groupRequests = groupStatements.length > 0;
  const isObservedBy = (expressions: readonly (Expression | null)[]): boolean =>
    resourceEvents && collectTransitiveNodes(model, expressions).some((node) => readsEventState(model, node));
  const conditionObserver = isObservedBy(conditions) ? 'conditions' : null;
  return {
    features: {
      failures: model.resources.some(({ failures }) => failures),
      resourceEvents,
      groupRequests,
      requestAges: resourceEvents || groupRequests || requeues.length > 0,
      requeues: requeues.length > 0,
    },
    movesRequests,
    grantTrackedResources: [
      ...groupStatements.flatMap((node) =>
        node.kind === 'use' ? [] : listNamedResources(node).map(({ index }) => index),
      ),
      ...model.resources.flatMap(({ failures }, index) => (failures || movesRequests ? [index] : [])),
    ],
    observedBy: isObservedBy([...model.stopConditions, ...controls]) ? 'run' : conditionObserver,
  };
}
