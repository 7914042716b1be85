import type { Reproduction } from '../experiment/reproduction.ts';
import type { Translate } from '../base/i18n/message.ts';

const MAX_LISTED_METRICS = 6;

interface RerunOutcome extends Reproduction {
  readonly savedEngineVersion: string;
  readonly engineVersion: string;
}

/** The verdict on the rerun of run `id`, for the window and the command line. */
export function describeRerun(id: number, outcome: RerunOutcome, t: Translate): string {
  const { verdict, differingMetrics, savedEngineVersion, engineVersion } = outcome;
  const text = t(`runs:rerun.${verdict}`, { id, savedEngineVersion, engineVersion });
  if (differingMetrics.length === 0) return text;
  const ellipsis = differingMetrics.length > MAX_LISTED_METRICS ? ', …' : '';
  const names = differingMetrics.slice(0, MAX_LISTED_METRICS).join(', ') + ellipsis;
  return `${text} ${t('runs:rerun.metrics', { total: differingMetrics.length, names })}`;
}
