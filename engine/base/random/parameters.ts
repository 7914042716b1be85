/** Parameter validation for each distribution. Harmless degenerate cases, such as `normal(5, 0)`, are allowed. */
import type { Message } from '../i18n/message.ts';
import { printNumber } from '../numbers/print.ts';
import { type Distribution, DRAWS } from './signatures.ts';
import type { RuntimeErrorCode } from '../error-codes.ts';

/** Allowed rounding error in a sum of probabilities that must equal 1. */
export const PROBABILITY_TOLERANCE = 1e-9;

const isFiniteNumber = (x: number): boolean => x > -Infinity && x < Infinity;
const isNonNegative = (x: number): boolean => x >= 0 && x < Infinity;
const isPositive = (x: number): boolean => x > 0 && x < Infinity;
const isProbability = (x: number): boolean => x >= 0 && x <= 1;
const isInteger = Number.isSafeInteger;
const isOne = (x: number): boolean => Math.abs(x - 1) <= PROBABILITY_TOLERANCE;

function isValidDiscreteTable(table: ArrayLike<number>): boolean {
  let sum = 0;
  for (let i = 0; i < table.length; i += 2) {
    if (!isFiniteNumber(table[i]) || !isProbability(table[i + 1])) return false;
    sum += table[i + 1];
  }
  return isOne(sum);
}

function areValidWeights(weights: ArrayLike<number>): boolean {
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    if (!isNonNegative(weights[i])) return false;
    total += weights[i];
  }
  return isPositive(total);
}

function isValidContinuousTable(table: ArrayLike<number>): boolean {
  for (let i = 0; i < table.length; i += 2) {
    if (!isFiniteNumber(table[i]) || !isProbability(table[i + 1])) return false;
    if (i > 0 && (table[i] < table[i - 2] || table[i + 1] < table[i - 1])) return false;
  }
  return isOne(table[table.length - 1]);
}

/**
 * Fast predicates for generated code, with the samplers' arguments. If one is false, `findParameterError` gives the
 * reason.
 */
export const accepts = {
  random: (): boolean => true,
  chance: isProbability,
  uniform: (min: number, max: number): boolean => isNonNegative(max - min),
  spread: (middle: number, half: number): boolean => isFiniteNumber(middle) && isNonNegative(half),
  randint: (min: number, max: number): boolean => isInteger(min) && isInteger(max) && min <= max,
  exponential: isNonNegative,
  normal: (mean: number, sd: number): boolean => isFiniteNumber(mean) && isNonNegative(sd),
  lognormal: (mean: number, sd: number): boolean => isPositive(mean) && isNonNegative(sd),
  triangular: (min: number, mode: number, max: number): boolean =>
    min <= mode && mode <= max && isFiniteNumber(max - min),
  erlang: (k: number, mean: number): boolean => isInteger(k) && k > 0 && isNonNegative(mean),
  gamma: (shape: number, scale: number): boolean => isPositive(shape) && isNonNegative(scale),
  weibull: (shape: number, scale: number): boolean => isPositive(shape) && isPositive(scale),
  beta: (a: number, b: number): boolean => isPositive(a) && isPositive(b),
  pareto: (shape: number, scale: number): boolean => isPositive(shape) && isPositive(scale),
  poisson: (mean: number): boolean => mean >= 0 && mean <= Number.MAX_SAFE_INTEGER,
  binomial: (n: number, p: number): boolean => isInteger(n) && n >= 0 && isProbability(p),
  geometric: (p: number): boolean => p > 0 && p <= 1,
  pick: areValidWeights,
  discrete: isValidDiscreteTable,
  continuous: isValidContinuousTable,
} satisfies Record<Distribution, unknown>;

/** Predicates, keyed by the message code reported when they fail. */
const RULES = {
  'not-finite': isFiniteNumber,
  negative: isNonNegative,
  'not-positive': isPositive,
  'not-probability': isProbability,
  'not-whole': isInteger,
  'too-large': (x: number): boolean => Math.abs(x) <= Number.MAX_SAFE_INTEGER,
};
type Rule = keyof typeof RULES;

type TableDistribution = 'discrete' | 'continuous';
type PlainDistribution = Exclude<Distribution, TableDistribution | 'pick'>;

/** The rules for each parameter, in addition to being finite. */
const PARAMETER_RULES: Record<PlainDistribution, readonly (readonly Rule[])[]> = {
  random: [],
  chance: [['not-probability']],
  uniform: [[], []],
  spread: [[], ['negative']],
  randint: [
    ['too-large', 'not-whole'],
    ['too-large', 'not-whole'],
  ],
  exponential: [['negative']],
  normal: [[], ['negative']],
  lognormal: [['not-positive'], ['negative']],
  triangular: [[], [], []],
  erlang: [['not-positive', 'too-large', 'not-whole'], ['negative']],
  gamma: [['not-positive'], ['negative']],
  weibull: [['not-positive'], ['not-positive']],
  beta: [['not-positive'], ['not-positive']],
  pareto: [['not-positive'], ['not-positive']],
  poisson: [['negative', 'too-large']],
  binomial: [['negative', 'too-large', 'not-whole'], ['not-probability']],
  geometric: [['not-positive', 'not-probability']],
};

const ASCENDING: ReadonlySet<Distribution> = new Set(['uniform', 'randint', 'triangular']);

function findValueError(
  draw: string,
  parameter: string,
  value: number,
  rules: readonly Rule[],
): Message<RuntimeErrorCode> | null {
  const code = (['not-finite', ...rules] as const).find((rule) => !RULES[rule](value));
  return code ? { code: `parameter-${code}`, params: { draw, parameter, value: printNumber(value) } } : null;
}

function findArgumentError(distribution: PlainDistribution, args: readonly number[]): Message<RuntimeErrorCode> | null {
  const names: readonly string[] = distribution === 'spread' ? ['a', 'b'] : DRAWS[distribution];
  const draw = distribution === 'spread' ? 'a ± b' : `${distribution}(${names.join(', ')})`;
  const error = PARAMETER_RULES[distribution]
    .map((rules, i) => findValueError(draw, names[i], args[i], rules))
    .find(Boolean);
  if (error || !ASCENDING.has(distribution)) return error ?? null;
  const i = args.findIndex((value, at) => value > args[at + 1]);
  if (i < 0) return findValueError(draw, `${names.at(-1)} − ${names[0]}`, args[args.length - 1] - args[0], []);
  const params = { draw, parameter: names[i], value: printNumber(args[i]), other: names[i + 1] };
  return { code: 'parameter-order', params: { ...params, bound: printNumber(args[i + 1]) } };
}

function findOrderError(code: RuntimeErrorCode, column: readonly number[]): Message<RuntimeErrorCode> | null {
  const i = column.findIndex((value, at) => value < column[at - 1]);
  return i < 0 ? null : { code, params: { value: printNumber(column[i]), bound: printNumber(column[i - 1]) } };
}

function findTableError(distribution: TableDistribution, table: readonly number[]): Message<RuntimeErrorCode> | null {
  const draw = `${distribution}(x: p, …)`;
  const values = table.filter((_, i) => i % 2 === 0);
  const probabilities = table.filter((_, i) => i % 2 === 1);
  const isDiscrete = distribution === 'discrete';
  const total = isDiscrete ? probabilities.reduce((sum, p) => sum + p, 0) : (probabilities.at(-1) ?? 0);
  const errors: (Message<RuntimeErrorCode> | null)[] = [
    ...values.map((x) => findValueError(draw, 'x', x, [])),
    ...probabilities.map((p) => findValueError(draw, 'p', p, ['not-probability'])),
    ...(isDiscrete
      ? []
      : [findOrderError('values-descend', values), findOrderError('cumulative-descends', probabilities)]),
    isOne(total)
      ? null
      : { code: isDiscrete ? 'discrete-sum' : 'cumulative-end', params: { value: printNumber(total) } },
  ];
  return errors.find(Boolean) ?? null;
}

function findWeightError(weights: readonly number[]): Message<RuntimeErrorCode> | null {
  const draw = 'pick(weights)';
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const error = weights
    .map((weight, i) => findValueError(draw, `weights[${i + 1}]`, weight, ['negative']))
    .find(Boolean);
  return error ?? findValueError(draw, 'sum(weights)', total, ['not-positive']);
}

/** Returns the first error in `args`, or null. Its text is `random:<code>`. */
export function findParameterError(
  distribution: Distribution,
  args: ArrayLike<number>,
): Message<RuntimeErrorCode> | null {
  if (distribution === 'pick') return findWeightError(Array.from(args));
  const isTable = distribution === 'discrete' || distribution === 'continuous';
  return isTable ? findTableError(distribution, Array.from(args)) : findArgumentError(distribution, Array.from(args));
}
