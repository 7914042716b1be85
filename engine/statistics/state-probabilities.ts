import { pow } from '../base/numbers/elementary.ts';

/**
 * Returns the steady-state probability of each number in an M/M/c or M/M/c/K system. `offered` is arrival rate times
 * mean service; it must be below `servers` if `queueLimit` is Infinity.
 */
export function solveStateProbabilities(
  offered: number,
  servers: number,
  queueLimit: number,
): (state: number) => number {
  const isUnlimited = queueLimit === Infinity;
  const lastState = isUnlimited ? servers : servers + queueLimit;
  const load = offered / servers;
  // Weights are relative to the most probable state, so none overflows.
  const mode = load < 1 ? Math.floor(offered) : lastState;
  const weights = new Float64Array(lastState + 1);
  weights[mode] = 1;
  for (let n = mode; n > 0; n--) weights[n - 1] = (weights[n] * Math.min(n, servers)) / offered;
  for (let n = mode + 1; n <= lastState; n++) weights[n] = (weights[n - 1] * offered) / Math.min(n, servers);
  const tailWeight = isUnlimited ? (weights[lastState] * load) / (1 - load) : 0;
  const total = weights.reduce((sum, weight) => sum + weight, tailWeight);
  return (state) => {
    if (state <= lastState) return weights[state] / total;
    return isUnlimited ? (weights[lastState] * pow(load, state - lastState)) / total : 0;
  };
}
