/** Analytical state probabilities of an M/M/c, M/M/c/K or M/G/1 model. */
import type { CheckedModel } from '../../ir/model.ts';
import { solveStateProbabilities } from '../../statistics/state-probabilities.ts';
import { computeQueueLoad, matchSingleQueue } from './single-queue.ts';
import { computeTheoreticalValues } from './theory.ts';

/** Returns null for a state that has no formula. */
export type StateFormula = (state: number) => number | null;

/** By the level's name. Empty unless the model has a steady state with a formula. */
export function computeTheoreticalStates(model: CheckedModel): Map<string, StateFormula> {
  const queue = matchSingleQueue(model);
  if (!queue || !computeTheoreticalValues(queue)) return new Map();
  const { resource, process, service, interval, servers, queueCapacity } = queue;
  if (!service.exponential) {
    const load = computeQueueLoad(queue);
    return new Map<string, StateFormula>([
      [`${process}.live`, (state) => (state === 0 ? 1 - load : null)],
      [`${resource}.busy`, (state) => [1 - load, load][state] ?? 0],
    ]);
  }
  const getProbability = solveStateProbabilities(service.mean / interval.mean, servers, queueCapacity);
  let freeServerProbability = 0;
  for (let state = 0; state < servers; state++) freeServerProbability += getProbability(state);
  return new Map<string, StateFormula>([
    [`${process}.live`, getProbability],
    [`${resource}.busy`, (state) => (state < servers ? getProbability(state) : Math.max(0, 1 - freeServerProbability))],
    [`${resource}.queue`, (length) => getProbability(servers + length) + (length === 0 ? freeServerProbability : 0)],
  ]);
}
