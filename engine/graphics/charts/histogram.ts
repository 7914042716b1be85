/** The histogram of a run's observations. */
import type { Language, Translate } from '../../base/i18n/message.ts';
import { printNumber } from '../../base/numbers/print.ts';
import type { Bins } from '../../statistics/histogram.ts';
import { formatExactNumber } from '../../base/i18n/format-number.ts';
import type { ChartColour, ChartSpec } from './spec.ts';

export interface Bar {
  /** Null for the tail on that side. */
  readonly from: number | null;
  readonly to: number | null;
  readonly count: number;
}

/** An empty tail is left out. */
export function buildHistogramBars({ from, step, counts }: Bins): Bar[] {
  const getBinEdge = (index: number): number => Number(printNumber(from + index * step));
  return counts
    .map((count, i) => ({
      from: i > 0 ? getBinEdge(i - 1) : null,
      to: i < counts.length - 1 ? getBinEdge(i) : null,
      count,
    }))
    .filter((bar) => bar.count > 0 || (bar.from !== null && bar.to !== null));
}

function formatBarLabel({ from, to }: Bar, language: Language): string {
  if (from === null) return `< ${formatExactNumber(to, language)}`;
  return to === null
    ? `${formatExactNumber(from, language)}+`
    : `${formatExactNumber(from, language)}–${formatExactNumber(to, language)}`;
}

export function buildHistogramChart(
  bars: readonly Bar[],
  colour: ChartColour,
  t: Translate,
  language: Language,
): ChartSpec {
  const total = bars.reduce((sum, { count }) => sum + count, 0);
  const label = t('results:chart.share');
  return {
    x: { categories: bars.map((bar) => formatBarLabel(bar, language)), hidesGrid: true },
    y: { title: label, includes: [0] },
    series: [{ kind: 'bar', label, colour, points: bars.map(({ count }, x) => ({ x, y: (100 * count) / total })) }],
    hover: 'x',
  };
}
