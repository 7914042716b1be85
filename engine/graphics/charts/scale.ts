/** The range and ticks of an axis in an SVG chart. */
import { formatNumber } from '../../base/i18n/format-number.ts';
import type { Language } from '../../base/i18n/message.ts';
import { log10 } from '../../base/numbers/elementary.ts';
import { truncateText } from '../../base/truncate.ts';
import { roundStep } from '../../statistics/histogram.ts';
import { type Axis, getAxisLimits } from './spec.ts';

const MAX_LABEL_LENGTH = 50;
const TOLERANCE = 1e-9;

export interface Scale {
  readonly ticks: readonly { readonly value: number; readonly label: string }[];
  /** Maps `value` to its position along the axis, clamped to 0..1. */
  readonly normalize: (value: number) => number;
}

/** An end that `axis` does not fix is extended to a multiple of the tick step. */
export function createScale(axis: Axis, values: readonly number[], maxTickCount: number, language: Language): Scale {
  const { categories, isLogarithmic, includes = [], padding = 0 } = axis;
  const transform = isLogarithmic ? (value: number) => log10(Math.max(value, 0)) : Number;
  const limits = getAxisLimits(axis);
  const [min, max] = [limits.min, limits.max].map((limit) => (limit === undefined ? limit : transform(limit)));
  const positions = [...values, ...includes].map((value) => transform(value)).filter(Number.isFinite);
  const low = min ?? positions.reduce((a, b) => Math.min(a, b), positions[0] ?? 0);
  const high = max ?? positions.reduce((a, b) => Math.max(a, b), low);
  const span = high - low || Math.abs(low) || 1;
  const minStep = isLogarithmic || axis.hasIntegerTicks ? 1 : 0;
  const step = categories ? 1 : Math.max(roundStep(span / maxTickCount), minStep);
  const start = min ?? step * Math.floor((low - padding * span) / step + TOLERANCE);
  const end = Math.max(max ?? step * Math.ceil((high + padding * span) / step - TOLERANCE), start);
  const length = end - start || step;
  const firstIndex = Math.ceil(start / step - TOLERANCE);
  const tickCount = Math.floor((start + length) / step + TOLERANCE) - firstIndex + 1;
  return {
    ticks: Array.from({ length: tickCount }, (_, index) => {
      const position = (firstIndex + index) * step;
      const value = isLogarithmic ? Number(`1e${Math.round(position)}`) : position;
      return { value, label: truncateText(categories?.[value] ?? formatNumber(value, language, 6), MAX_LABEL_LENGTH) };
    }),
    normalize(value) {
      const fraction = Math.min(Math.max((transform(value) - start) / length, 0), 1);
      return axis.isReversed ? 1 - fraction : fraction;
    },
  };
}
