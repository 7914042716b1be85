/** Recognises a single-queue model: one source, one process type and one resource used once. */
import type { Block, Request, Statement } from '../../ir/nodes.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { CheckedModel, Expression, Source } from '../../ir/model.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import { analyzeDuration, analyzeInterarrivalTime, type Duration } from './durations.ts';
import { hasTrait } from '../../ir/statement-traits.ts';

export interface SingleQueue {
  readonly resource: string;
  readonly process: string;
  readonly interval: Duration;
  readonly service: Duration;
  readonly servers: number;
  /** Infinity for an unlimited queue. */
  readonly queueCapacity: number;
  /** Whether a refused process finishes, and so adds a 0 to the times in the system. */
  readonly refusedFinish: boolean;
}

/** Whether `statement` takes no model time and affects no process or resource. */
export function isBookkeeping(statement: Statement): boolean {
  if (listIrNodes(statement).some(({ kind }) => kind === 'start' || kind === 'create')) return false;
  if (statement.kind === 'if') return [...statement.then, ...statement.otherwise].every(isBookkeeping);
  if (statement.kind === 'assign') return statement.target.kind === 'local' || statement.target.kind === 'variable';
  return hasTrait(statement, 'observesOnly');
}

const listActions = (block: Block | null): Statement[] =>
  (block ?? []).filter((statement) => !isBookkeeping(statement));

/** Returns the process type that `source` starts, if it starts exactly one process per arrival. */
function findArrivingType(source: Source): number | null {
  const [only, ...others] = listActions(source.body);
  if (others.length > 0 || only?.kind !== 'evaluate' || only.value.kind !== 'start') return null;
  return only.value.when || only.value.priority ? null : only.value.processType;
}

/** `use`, or `seize` and `hold` with or without the `release`. */
function matchServiceRequest(body: Block): { request: Request; duration: Expression } | null {
  const actions = listActions(body);
  const [first, second] = actions;
  if (first?.kind === 'use' && actions.length === 1) return { request: first, duration: first.duration };
  if (first?.kind !== 'seize' || second?.kind !== 'hold' || second.until) return null;
  const onlyReleases = actions.slice(2).every(({ kind }) => kind === 'release');
  return onlyReleases ? { request: first, duration: second.value } : null;
}

function isFirstComeFirstServed({ group, units, by, priority, preempt, timeout, otherwise }: Request): boolean {
  return (
    !group &&
    !priority &&
    !units &&
    !by &&
    !preempt &&
    !timeout &&
    listActions(otherwise).every(({ kind }) => kind === 'exit')
  );
}

export function matchSingleQueue(model: CheckedModel): SingleQueue | null {
  if (model.sources.length !== 1 || model.starts.length > 0 || model.transitions.length > 0) return null;
  const [source] = model.sources;
  const type = model.processTypes[findArrivingType(source) ?? -1];
  const visit = type && !Number.isNaN(evaluateConstantNumber(type.priority)) ? matchServiceRequest(type.body) : null;
  if (!visit || !isFirstComeFirstServed(visit.request)) return null;

  const resource = model.resources[visit.request.resource.index];
  if (resource.shifts || resource.failures) return null;
  const [interval, service] = [analyzeInterarrivalTime(source), analyzeDuration(visit.duration)];
  const servers = evaluateConstantNumber(resource.capacity[0]);
  const queueCapacity = resource.queueLimit ? evaluateConstantNumber(resource.queueLimit[0]) : Infinity;
  if (!interval || !service || resource.dimensions.length > 0 || !(servers >= 1 && queueCapacity >= 0)) return null;
  return {
    resource: resource.name,
    process: type.name,
    interval,
    service,
    servers,
    queueCapacity,
    refusedFinish: queueCapacity < Infinity && listActions(visit.request.otherwise).length === 0,
  };
}

/** Removes the floating-point error that would make a `load` of 1 compare unequal to 1. */
export const roundLoad = (load: number): number => Number(load.toPrecision(12));

/** Returns the offered load per server. */
export function computeQueueLoad({ interval, service, servers }: SingleQueue): number {
  return roundLoad(service.mean / interval.mean / servers);
}
