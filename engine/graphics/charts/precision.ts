/** A metric's running mean and its confidence interval against the number of replications. */
import type { Translate } from '../../base/i18n/message.ts';
import type { PrecisionPoint } from '../../experiment/replication-analysis.ts';
import type { ChartSpec } from './spec.ts';

export function buildPrecisionChart(precision: readonly PrecisionPoint[], t: Translate): ChartSpec {
  const label = t('replications:mean');
  const points = precision.flatMap(({ replicationCount: x, mean: y, halfWidth }) =>
    y === null || halfWidth === null ? [] : [{ x, y, halfWidth }],
  );
  return {
    x: { title: t('replications:count'), hasIntegerTicks: true },
    y: { title: label },
    series: [{ kind: 'line', label, colour: 'accent', width: 2, points }],
    hover: 'x',
  };
}
