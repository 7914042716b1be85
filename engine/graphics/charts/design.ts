/** Charts of a regression. The factors that a chart omits are at their centres. */
import { formatEstimate, formatNumber } from '../../base/i18n/format-number.ts';
import type { Language } from '../../base/i18n/message.ts';
import { decodeLevel, type DesignFactor } from '../../experiment/design/plan.ts';
import type { CurveFit } from '../../experiment/sweep/fit.ts';
import { evaluatePolynomial, formatTerm, type Monomial } from '../../statistics/polynomial.ts';
import type { Regression } from '../../statistics/regression.ts';
import type { Axis, ChartSpec, LineSeries } from './spec.ts';

const MAX_EFFECT_COUNT = 15;
const CURVE_POINT_COUNT = 41;
const SURFACE_GRID_SIZE = 9;

type FactorPair = readonly [x: number, y: number];

const listCodedLevels = (count: number): number[] => Array.from({ length: count }, (_, i) => (2 * i) / (count - 1) - 1);

const createPoint = (factorCount: number, [x, y]: FactorPair, xLevel: number, yLevel: number): number[] =>
  Array<number>(factorCount).fill(0).with(x, xLevel).with(y, yLevel);

/** Plots the largest coefficients with their intervals. A significant one has a filled marker. */
export function buildEffectsChart(
  factors: readonly DesignFactor[],
  { terms }: Regression,
  language: Language,
): ChartSpec {
  const names = factors.map(({ name }) => name);
  const largest = terms
    .slice(1)
    .sort((a, b) => Math.abs(b.coefficient) - Math.abs(a.coefficient))
    .slice(0, MAX_EFFECT_COUNT);
  const categories = largest.map((term) => formatTerm(term.factors, names));
  const points = largest.map(({ coefficient, halfWidth, significant }, row) => ({
    x: coefficient,
    y: row,
    halfWidth,
    isHollow: !significant,
    tooltip: `${categories[row]}: ${formatEstimate(coefficient, halfWidth, language)}`,
  }));
  return {
    x: { includes: [0], highlightsZero: true, padding: 0.05 },
    y: { categories, isReversed: true },
    series: [{ kind: 'scatter', colour: 'accent', markerRadius: 4, points }],
  };
}

/** Plots the response over one factor, at the low and high levels of another. */
export function buildInteractionChart(
  factors: readonly DesignFactor[],
  polynomial: readonly Monomial[],
  pair: FactorPair,
): ChartSpec {
  const [xFactor, yFactor] = pair.map((index) => factors[index]);
  const series = [-1, 1].map((yLevel, colour): LineSeries => ({
    kind: 'line',
    label: `${yFactor.name} = ${decodeLevel(yFactor, yLevel)}`,
    colour,
    width: 2,
    points: listCodedLevels(CURVE_POINT_COUNT).map((xLevel) => ({
      x: decodeLevel(xFactor, xLevel),
      y: evaluatePolynomial(polynomial, createPoint(factors.length, pair, xLevel, yLevel)),
    })),
  }));
  return { x: { title: xFactor.name, min: xFactor.low, max: xFactor.high }, y: { padding: 0.05 }, series, hover: 'x' };
}

export function buildSurfaceChart(
  factors: readonly DesignFactor[],
  polynomial: readonly Monomial[],
  pair: FactorPair,
  language: Language,
): ChartSpec {
  const levels = listCodedLevels(SURFACE_GRID_SIZE);
  const [xAxis, yAxis] = pair.map((index): Axis => ({
    title: factors[index].name,
    categories: levels.map((level) => formatNumber(decodeLevel(factors[index], level), language)),
    hidesGrid: true,
  }));
  const cells = levels.flatMap((xLevel, x) =>
    levels.map((yLevel, y) => ({
      x,
      y,
      value: evaluatePolynomial(polynomial, createPoint(factors.length, pair, xLevel, yLevel)),
    })),
  );
  const values = cells.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = cells.map(({ x, y, value }) => ({
    x,
    y,
    intensity: (value - low) / (high - low || 1),
    label: formatNumber(value, language, 3),
    tooltip: formatNumber(value, language),
  }));
  return { x: xAxis, y: yAxis, series: [{ kind: 'heat-map', colour: 'accent', points }], hover: 'xy' };
}

export function buildFitSeries({ coded, range }: CurveFit, label: string): LineSeries {
  const points = listCodedLevels(CURVE_POINT_COUNT).map((level) => ({
    x: decodeLevel(range, level),
    y: evaluatePolynomial(coded, [level]),
  }));
  return { kind: 'line', label, colour: 'text', width: 1.5, dash: [3, 3], points };
}
