/** Closed-form steady states of queueing models. */

export interface SteadyState {
  /** The mean numbers in service and waiting. */
  readonly busy: number;
  readonly queue: number;
  /** The share of arrivals that are refused. */
  readonly loss: number;
}

/** Erlang's loss formula, by the recurrence that never overflows. `offered` is arrival rate times mean service. */
function computeErlangB(offered: number, servers: number): number {
  let loss = 1;
  for (let k = 1; k <= servers; k++) loss = (offered * loss) / (k + offered * loss);
  return loss;
}

/** M/M/c, for `offered` below `servers`. */
export function solveUnlimitedQueue(offered: number, servers: number): SteadyState {
  const load = offered / servers;
  const blocked = computeErlangB(offered, servers);
  const waitProbability = blocked / (1 - load * (1 - blocked));
  return { busy: offered, queue: (waitProbability * load) / (1 - load), loss: 0 };
}

/** M/M/c/K, with K = `servers` + `queueLimit`. Each iteration adds one state and renormalizes the others. */
export function solveLimitedQueue(offered: number, servers: number, queueLimit: number): SteadyState {
  let loss = computeErlangB(offered, servers);
  let queue = 0;
  for (let length = 1; length <= queueLimit; length++) {
    loss = (offered * loss) / (servers + offered * loss);
    queue += loss * (length - queue);
  }
  return { busy: offered * (1 - loss), queue, loss };
}

/** M/G/1 by Pollaczek and Khinchine, for `load` below 1. `variation` is the service's variance over its squared mean. */
export function solveGeneralQueue(load: number, variation: number): SteadyState {
  return { busy: load, queue: (load * load * (1 + variation)) / (2 * (1 - load)), loss: 0 };
}
