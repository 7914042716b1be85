import { formatNumber } from '../../base/i18n/format-number.ts';
import type { Language, Translate } from '../../base/i18n/message.ts';
import type { SweepReport } from '../../experiment/sweep/report.ts';
import type { Slice } from '../../graphics/charts/sweep.ts';
import { createEstimateCell } from '../qualified-estimates.ts';
import { formatCellText } from '../table.ts';

export const RELATION_SYMBOLS = { '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

/** `fixedValues` holds the values of the third and later factors. */
export function buildSlice(
  { factors, metrics, rows, question }: SweepReport,
  metric: string,
  fixedValues: readonly string[],
  t: Translate,
  language: Language,
): Slice {
  const [xFactor, yFactor] = [factors[0], factors.at(1)];
  const columns = new Map(xFactor.values.map((value, column) => [value, column]));
  const points = rows.flatMap(({ values, label, figures: statistics, standing }) => {
    const summary = statistics[metrics.indexOf(metric)];
    const { mean = null, halfWidth = null } = summary ?? {};
    if (mean === null || fixedValues.some((value, i) => values[i + 2] !== value)) return [];
    const position = { column: columns.get(values[0]) ?? 0, row: yFactor?.values.indexOf(values[1]) ?? 0 };
    return {
      ...position,
      mean,
      halfWidth,
      best: standing === 'best',
      text: `${label}: ${formatCellText(createEstimateCell(summary, t), language)}`,
    };
  });
  const constraints = question.constraints
    .filter((constraint) => constraint.metric === metric)
    .map(({ relation, bound }) => ({
      label: t('sweep:limit', { relation: RELATION_SYMBOLS[relation], bound: formatNumber(bound, language) }),
      bound,
    }));
  return { xFactor, yFactor, points, constraints };
}
