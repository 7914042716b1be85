/** Charts of one metric over the factors of a sweep. */
import { formatNumber } from '../../base/i18n/format-number.ts';
import type { Language, Translate } from '../../base/i18n/message.ts';
import { log10 } from '../../base/numbers/elementary.ts';
import type { Factor } from '../../experiment/sweep/plan.ts';
import { type Axis, type ChartSpec, type LineSeries, MARKER_SHAPES } from './spec.ts';

const MAX_MARKER_COUNT = 40;
const MAX_LINEAR_RATIO = 100;

export interface SlicePoint {
  /** `column` and `row` index the values of the first and second factor. */
  readonly column: number;
  readonly row: number;
  readonly mean: number;
  readonly halfWidth: number | null;
  readonly best: boolean;
  /** The tooltip text. */
  readonly text: string;
}

/** One metric over the first factor, and the second if there is one. */
export interface Slice {
  readonly xFactor: Factor;
  readonly yFactor: Factor | undefined;
  readonly points: readonly SlicePoint[];
  /** The constraints on this metric. */
  readonly constraints: readonly { readonly label: string; readonly bound: number }[];
}

export function getMeanRange({ points }: Slice): [low: number, high: number] {
  const means = points.map(({ mean }) => mean);
  return [Math.min(...means), Math.max(...means)];
}

/** On a linear scale, one overloaded scenario would make the others indistinguishable. */
function needsLogScale(slice: Slice): boolean {
  const [low, high] = getMeanRange(slice);
  return low > 0 && high > MAX_LINEAR_RATIO * low;
}

/** Plots a curve with a confidence band for each value of the second factor. Non-numeric values are evenly spaced. */
export function buildSweepCurvesChart(slice: Slice, metric: string, t: Translate): ChartSpec {
  const { xFactor, yFactor, points, constraints } = slice;
  const numbers = xFactor.values.map(Number);
  const isNumeric = numbers.every(Number.isFinite);
  const getX = ({ column }: SlicePoint): number => (isNumeric ? numbers[column] : column);
  const xValues = points.map(getX);
  const [min, max] = [Math.min(...xValues), Math.max(...xValues)];
  const curves = (yFactor?.values ?? ['']).map((value, row, rows): LineSeries => {
    const curvePoints = points.filter((point) => point.row === row).sort((a, b) => getX(a) - getX(b));
    return {
      kind: 'line',
      label: rows.length > 1 ? `${yFactor?.name} = ${value}` : undefined,
      colour: row,
      width: 2,
      markerShape: MARKER_SHAPES[row % MARKER_SHAPES.length],
      markerRadius: curvePoints.length > MAX_MARKER_COUNT ? 0 : 3.5,
      points: curvePoints.map((point) => ({
        x: getX(point),
        y: point.mean,
        halfWidth: point.halfWidth,
        markerRadius: point.best ? 8 : undefined,
        tooltip: point.text,
      })),
    };
  });
  const limits = constraints.map(({ label, bound }): LineSeries => {
    const ends = [min, max].map((x) => ({ x, y: bound }));
    return { kind: 'line', label, colour: 'warning', width: 1.5, dash: [6, 4], points: ends };
  });
  return {
    x: {
      title: xFactor.name,
      ...(min < max && { min, max }),
      ...(isNumeric ? { hasIntegerTicks: numbers.every(Number.isInteger) } : { categories: xFactor.values }),
    },
    y: needsLogScale(slice)
      ? { title: t('sweep:logarithmic'), isLogarithmic: true, min: getMeanRange(slice)[0] / 2 }
      : { padding: 0.05 },
    series: [...curves, ...limits],
    showsLegend: true,
    tooltipTitle: metric,
  };
}

const buildFactorAxis = ({ name, values }: Factor): Axis => ({ title: name, categories: values, hidesGrid: true });

export function buildSweepHeatMap(slice: Slice, language: Language): ChartSpec {
  const { xFactor, yFactor = { name: '', values: [''] } } = slice;
  const transform = needsLogScale(slice) ? log10 : Number;
  const [low, high] = getMeanRange(slice).map((end) => transform(end));
  const points = slice.points.map(({ column, row, mean, best, text }) => ({
    x: column,
    y: row,
    intensity: (transform(mean) - low) / (high - low || 1),
    label: formatNumber(mean, language, 3),
    symbol: best ? '★' : undefined,
    tooltip: text,
  }));
  return {
    x: buildFactorAxis(xFactor),
    y: buildFactorAxis(yFactor),
    series: [{ kind: 'heat-map', colour: 'accent', points }],
    hover: 'xy',
  };
}
