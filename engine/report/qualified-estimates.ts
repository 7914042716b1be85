/** A metric's qualifiers as notes on its table cell and its label. */
import type { QualifiedSummary } from '../experiment/qualifiers.ts';
import type { Translate } from '../base/i18n/message.ts';
import type { Labeler } from './metric-labels.ts';
import type { EstimateCell, EstimateNote } from './table.ts';

export function createEstimateCell(summary: QualifiedSummary, t: Translate): EstimateCell {
  const { mean, halfWidth, n, replications } = summary;
  const notes = (['overallMax', 'overallMin', 'inside'] as const).flatMap((key): EstimateNote[] => {
    const value = summary[key];
    return value === undefined ? [] : [{ label: t(`figures:note.${key}`), value }];
  });
  if (replications !== undefined) notes.push({ label: 'n', value: n, total: replications });
  return { mean, halfWidth, ...(notes.length > 0 && { notes }) };
}

/**
 * Returns `formatLabel(name)`, marked as a mean of extremes if it is the bare `name` and one of `summaries` is such a
 * mean.
 */
export function createMetricLabel(
  name: string,
  summaries: readonly (QualifiedSummary | undefined)[],
  formatLabel: Labeler,
  t: Translate,
): string {
  const label = formatLabel(name);
  const hasMax = summaries.some((summary) => summary?.overallMax !== undefined);
  const hasMin = summaries.some((summary) => summary?.overallMin !== undefined);
  return label === name && (hasMax || hasMin) ? `${name} (${t(`figures:meanOf.${hasMax ? 'max' : 'min'}`)})` : label;
}
