/** Analytical steady-state values for an M/M/c, M/M/c/K or M/G/1 model. */
import {
  solveGeneralQueue,
  solveLimitedQueue,
  solveUnlimitedQueue,
  type SteadyState,
} from '../../statistics/queues.ts';
import type { Notice } from '../result.ts';
import { computeQueueLoad, type SingleQueue } from './single-queue.ts';

/** The formulas take time linear in the server count and the queue capacity. */
const MAX_STATE_COUNT = 1e6;

export interface Theory {
  readonly notice: Notice;
  /** By the metric's name. */
  readonly values: ReadonlyMap<string, number>;
}

function solveQueue(queue: SingleQueue): { system: string; state: SteadyState } | null {
  const { interval, service, servers, queueCapacity } = queue;
  const offered = service.mean / interval.mean;
  if (!interval.exponential || servers > MAX_STATE_COUNT) return null;
  if (queueCapacity < Infinity) {
    if (!service.exponential || queueCapacity > MAX_STATE_COUNT) return null;
    return {
      system: `M/M/${servers}/${servers + queueCapacity}`,
      state: solveLimitedQueue(offered, servers, queueCapacity),
    };
  }
  if (computeQueueLoad(queue) >= 1) return null;
  if (service.exponential) return { system: `M/M/${servers}`, state: solveUnlimitedQueue(offered, servers) };
  if (servers > 1 || service.variance === Infinity) return null;
  return { system: 'M/G/1', state: solveGeneralQueue(offered, service.variance / (service.mean * service.mean)) };
}

export function computeTheoreticalValues(queue: SingleQueue): Theory | null {
  const solved = solveQueue(queue);
  if (!solved) return null;
  const { resource, process, service, interval, servers } = queue;
  const { system, state } = solved;
  // Little's law for the admitted processes.
  const wait = (state.queue * interval.mean) / (1 - state.loss);
  const values = new Map([
    [`${resource}.utilization`, state.busy / servers],
    [`${resource}.busy.mean`, state.busy],
    [`${resource}.queue.mean`, state.queue],
    [`${resource}.wait.mean`, wait],
    [`${process}.live.mean`, state.busy + state.queue],
    [`${process}.life.mean`, (wait + service.mean) * (queue.refusedFinish ? 1 - state.loss : 1)],
  ]);
  const params = { system, load: Number(computeQueueLoad(queue).toPrecision(4)) };
  const notice =
    queue.queueCapacity < Infinity
      ? { code: 'theory-with-loss', params: { ...params, loss: Number(state.loss.toPrecision(4)) } }
      : { code: 'theory', params };
  return { notice, values };
}
