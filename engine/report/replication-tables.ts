/** The table of replications × metrics, and the analysis of one of its columns. */
import { formatNumber } from '../base/i18n/format-number.ts';
import type { Language, Translate } from '../base/i18n/message.ts';
import type { PrecisionPoint } from '../experiment/replication-analysis.ts';
import type { ReplicationEnd } from '../experiment/values.ts';
import { MIN_NORMALITY_SAMPLE_SIZE, type NormalityTest } from '../statistics/normality.ts';
import type { Table } from './table.ts';

const MIN_PRINTED_P_VALUE = 0.001;

export interface ReplicationColumns {
  readonly endings: readonly ReplicationEnd[];
  /** One column per metric; NaN is undefined. */
  readonly values: readonly Float64Array[];
}

export function buildReplicationTable(
  metrics: readonly string[],
  { endings, values }: ReplicationColumns,
  t: Translate,
): Table {
  return {
    title: t('replications:table'),
    columns: [t('replications:replication'), t('replications:endTime'), ...metrics],
    rows: endings.map(({ replication, time }, row) => [
      replication,
      time,
      ...values.map((column) => (Number.isFinite(column[row]) ? column[row] : null)),
    ]),
  };
}

export function buildPrecisionTable(points: readonly PrecisionPoint[], t: Translate): Table {
  return {
    title: t('replications:precision'),
    columns: [t('replications:count'), t('replications:mean'), t('replications:relativeHalfWidth')],
    rows: points.map(({ replicationCount, mean, halfWidth }) => [
      replicationCount,
      { mean, halfWidth },
      { mean: mean && halfWidth !== null ? (100 * halfWidth) / Math.abs(mean) : null, halfWidth: null },
    ]),
  };
}

export function describeNormality(test: NormalityTest | null, t: Translate, language: Language): string {
  if (!test) return t('replications:normality.untested', { minimum: MIN_NORMALITY_SAMPLE_SIZE });
  const relation = test.pValue < MIN_PRINTED_P_VALUE ? '<' : '=';
  return t(`replications:normality.${test.isRejected ? 'rejected' : 'accepted'}`, {
    statistic: formatNumber(test.statistic, language, 3),
    pValue: `${relation} ${formatNumber(Math.max(test.pValue, MIN_PRINTED_P_VALUE), language, 2)}`,
  });
}
