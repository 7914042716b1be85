/** The names of the distributions and of their parameters. */

/** `spread` is `a ± b`. `pick` takes weights. `discrete` and `continuous` take value, probability, value, probability… */
export type Distribution =
  | 'random'
  | 'chance'
  | 'uniform'
  | 'spread'
  | 'randint'
  | 'exponential'
  | 'normal'
  | 'lognormal'
  | 'triangular'
  | 'erlang'
  | 'gamma'
  | 'weibull'
  | 'beta'
  | 'pareto'
  | 'poisson'
  | 'binomial'
  | 'geometric'
  | 'pick'
  | 'discrete'
  | 'continuous';

/** Parameter names by distribution. `discrete` and `continuous` take repeated `a: b` pairs. */
export const DRAWS = {
  random: [],
  chance: ['p'],
  uniform: ['min', 'max'],
  randint: ['min', 'max'],
  exponential: ['mean'],
  normal: ['mean', 'sd'],
  lognormal: ['mean', 'sd'],
  triangular: ['min', 'mode', 'max'],
  erlang: ['k', 'mean'],
  gamma: ['shape', 'scale'],
  weibull: ['shape', 'scale'],
  beta: ['a', 'b'],
  pareto: ['shape', 'scale'],
  poisson: ['mean'],
  binomial: ['n', 'p'],
  geometric: ['p'],
  discrete: ['value', 'probability'],
  continuous: ['value', 'cumulative'],
} as const satisfies Record<Exclude<Distribution, 'spread' | 'pick'>, readonly string[]>;
