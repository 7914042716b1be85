/** Changing a value's distribution. The mean carries over as an expression, so it still follows its parameters. */
import { hasPairArguments } from '../builtins.ts';
import { createDensity } from '../../../base/random/density.ts';
import { applyEdits } from '../../../base/diagnostic.ts';
import { parseExpression } from '../syntax/parse.ts';
import type { Expr, Range, SyntaxTree } from '../syntax/tree.ts';
import {
  divideSources,
  formatFactor,
  formatOperand,
  invertSource,
  multiplySources,
  parseLiteral,
  scaleSource,
  sumTerms,
  type Term,
} from './algebra.ts';
import { evaluateConstantSyntax } from './constants.ts';
import { matchDistributionCall, type DistributionName } from './distributions.ts';
import { containsRange, getSourceText } from './edit.ts';
import { listAllNodes } from './nodes.ts';

/** For a value that has no usable mean. */
export const DEFAULT_MEAN = '10';

/** 1 / Γ(1.5): the scale at which a Weibull distribution of shape 2 has a mean of 1. */
const WEIBULL_UNIT_SCALE = 1.1283791670955126;

const NON_NUMERIC_KINDS: readonly Expr['kind'][] = ['boolean', 'string', 'none', 'self', 'array', 'new', 'start'];

const evaluateSource = (tree: SyntaxTree, source: string): number | null =>
  evaluateConstantSyntax(tree, parseExpression(source).expression);

const averageSources = (args: readonly string[]): string =>
  sumTerms(...args.map((source): Term => [source, 1 / args.length]));

const splitPairs = (args: readonly string[]): [string, string][] =>
  args.flatMap((source, index): [string, string][] => (index % 2 === 0 ? [[source, args[index + 1]]] : []));

function getContinuousMean(args: readonly string[]): string {
  const terms = splitPairs(args).map(([value, cumulative], index, points): Term => {
    const [previousValue, previousCumulative] = points[index - 1] ?? [value, '0'];
    const probability = sumTerms([cumulative, 1], [previousCumulative, -1]);
    return [multiplySources(averageSources([previousValue, value]), probability), 1];
  });
  return sumTerms(...terms);
}

/** The source of each distribution's mean, from the sources of its arguments. */
const MEAN_FORMULAS: Record<DistributionName, (args: readonly string[], tree: SyntaxTree) => string> = {
  spread: ([mean]) => mean,
  exponential: ([mean]) => mean,
  uniform: averageSources,
  normal: ([mean]) => mean,
  triangular: averageSources,
  erlang: ([, mean]) => mean,
  lognormal: ([mean]) => mean,
  gamma: ([shape, scale]) => multiplySources(shape, scale),
  // The language has no gamma function, so `shape` enters by its present value.
  weibull: ([shape, scale], tree) =>
    scaleSource(scale, createDensity('weibull', [evaluateSource(tree, shape) ?? 1, 1])?.mean ?? 1),
  pareto: ([shape, scale]) => multiplySources(divideSources(shape, sumTerms([shape, 1], ['1', -1])), scale),
  beta: ([a, b]) => divideSources(a, sumTerms([a, 1], [b, 1])),
  randint: averageSources,
  poisson: ([mean]) => mean,
  binomial: ([n, p]) => multiplySources(n, p),
  geometric: ([p]) => invertSource(p),
  discrete: (args) => sumTerms(...splitPairs(args).map(([value, p]): Term => [multiplySources(value, p), 1])),
  continuous: getContinuousMean,
};

/** The source of `value` with each draw in it replaced by its mean. */
function substituteMeans(tree: SyntaxTree, value: Expr): string {
  const draw = matchDistributionCall(value);
  if (draw) {
    const args = draw.args.map((argument) => substituteMeans(tree, argument));
    return MEAN_FORMULAS[draw.law](args, tree);
  }
  const draws = listAllNodes(value).filter((node: Range): node is Expr => matchDistributionCall(node as Expr) !== null);
  const edits = draws
    .filter((node) => !draws.some((outer) => outer !== node && containsRange(outer, node)))
    .map((node) => ({
      from: node.from - value.from,
      to: node.to - value.from,
      insert: formatOperand(substituteMeans(tree, node)),
    }));
  return applyEdits(getSourceText(tree.text, value), edits);
}

/** Null if `value` is unfinished, is not a number, or has a literal mean that is not positive. */
export function getMeanSource(tree: SyntaxTree, value: Expr): string | null {
  if (NON_NUMERIC_KINDS.includes(value.kind)) return null;
  const mean = substituteMeans(tree, value);
  const isUnfinished = mean.trim() === '' || mean.includes('`');
  return isUnfinished || (parseLiteral(mean) ?? 1) <= 0 ? null : mean;
}

function roundSource(direction: 'floor' | 'ceil', source: string): string {
  const value = parseLiteral(source);
  return value === null
    ? `${direction}(${source})`
    : String(direction === 'floor' ? Math.floor(value) : Math.ceil(value));
}

/** What carries over from one distribution to the next: sources, and the mean's present value if it is constant. */
interface Moments {
  readonly mean: string;
  readonly meanValue: number | null;
  readonly min: string;
  readonly max: string;
  readonly sd?: string;
}

/** Arguments that give each distribution the mean, or the nearest one that it can have. */
const ARGUMENT_FORMULAS: Record<DistributionName, (moments: Moments) => string[]> = {
  spread: ({ mean, min, max }) => [formatFactor(mean), formatFactor(sumTerms([max, 0.5], [min, -0.5]))],
  exponential: ({ mean }) => [mean],
  uniform: ({ min, max }) => [min, max],
  normal: ({ mean, sd }) => [mean, sd ?? scaleSource(mean, 0.2)],
  triangular: ({ mean, min, max }) => [min, mean, max],
  erlang: ({ mean }) => ['2', mean],
  lognormal: ({ mean, sd }) => [mean, sd ?? scaleSource(mean, 0.5)],
  gamma: ({ mean }) => ['2', scaleSource(mean, 0.5)],
  weibull: ({ mean }) => ['2', scaleSource(mean, WEIBULL_UNIT_SCALE)],
  pareto: ({ mean }) => ['5', scaleSource(mean, 0.8)],
  beta: ({ mean, meanValue }) =>
    (meanValue ?? 1) < 1 ? [scaleSource(mean, 4), sumTerms(['4', 1], [mean, -4])] : ['2', '2'],
  randint: ({ min, max }) => [roundSource('floor', min), roundSource('ceil', max)],
  poisson: ({ mean }) => [mean],
  binomial: ({ mean }) => [roundSource('ceil', scaleSource(mean, 2)), '0.5'],
  geometric: ({ mean, meanValue }) => {
    if ((meanValue ?? 1) >= 1) return [invertSource(mean)];
    return [parseLiteral(mean) === null ? `min(1, ${invertSource(mean)})` : '1'];
  },
  discrete: ({ min, max }) => [min, '0.5', max, '0.5'],
  continuous: ({ mean }) => ['0', '0', mean, '0.5', scaleSource(mean, 2), '1'],
};

function getMoments(tree: SyntaxTree, value: Expr | null): Moments {
  const knownMean = value && getMeanSource(tree, value);
  const mean = knownMean ?? DEFAULT_MEAN;
  const defaults = {
    mean,
    meanValue: evaluateSource(tree, mean),
    min: scaleSource(mean, 0.5),
    max: scaleSource(mean, 1.5),
  };
  const draw = knownMean === null ? null : matchDistributionCall(value);
  const [first, second] = draw?.args.map((argument) => substituteMeans(tree, argument)) ?? [];
  if (!draw || second?.includes('`')) return defaults;
  if (draw.law === 'uniform' || draw.law === 'randint') return { ...defaults, min: first, max: second };
  if (draw.law === 'normal' || draw.law === 'lognormal') return { ...defaults, sd: second };
  if (draw.law !== 'spread') return defaults;
  return { ...defaults, min: sumTerms([first, 1], [second, -1]), max: sumTerms([first, 1], [second, 1]) };
}

/**
 * Returns the source of a `distribution` call with the mean of `value`; if `distribution` is 'value', of the mean
 * alone.
 */
export function convertDistribution(
  tree: SyntaxTree,
  value: Expr | null,
  distribution: DistributionName | 'value',
): string {
  const moments = getMoments(tree, value);
  if (distribution === 'value') return moments.mean;
  const args = ARGUMENT_FORMULAS[distribution](moments);
  if (distribution === 'spread') return args.join(' ± ');
  return `${distribution}(${(hasPairArguments(distribution) ? splitPairs(args).map((pair) => pair.join(': ')) : args).join(', ')})`;
}
