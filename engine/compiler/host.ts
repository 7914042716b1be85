/** The functions and data that generated code uses from outside the kernel. */
import { cos, exp, ln, pow, sin } from '../base/numbers/elementary.ts';
import { printNumber } from '../base/numbers/print.ts';
import * as distributions from '../base/random/distributions.ts';
import type { Distribution } from '../ir/nodes.ts';

export const HOST_FUNCTIONS = { cos, exp, ln, pow, sin, printNumber };

/** The bindings that are created for each linked instance. */
export interface InstanceBindings {
  /** The tables and strings that the model was compiled with. */
  readonly data: readonly unknown[];
  /** The metric values that outputs read. */
  readonly values: Float64Array;
  readonly throwParameterError: (distribution: Distribution, args: number[], site: number) => never;
}

export const SAMPLERS: Record<Distribution, (state: Int32Array, offset: number, ...args: never[]) => number | boolean> =
  {
    random: distributions.random,
    chance: distributions.chance,
    uniform: distributions.uniform,
    spread: distributions.spread,
    randint: distributions.randint,
    exponential: distributions.exponential,
    normal: distributions.normal,
    lognormal: distributions.lognormal,
    triangular: distributions.triangular,
    erlang: distributions.erlang,
    gamma: distributions.gamma,
    weibull: distributions.weibull,
    beta: distributions.beta,
    pareto: distributions.pareto,
    poisson: distributions.poisson,
    binomial: distributions.binomial,
    geometric: distributions.geometric,
    pick: distributions.pick,
    discrete: distributions.discrete,
    continuous: distributions.continuous,
  };
