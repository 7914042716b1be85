/** Formats a tie check as text and tables for the terminal and the window. */
import type { Translate } from '../../base/i18n/message.ts';
import { formatRunFailure } from '../failure.ts';
import { useNameAsLabel } from '../metric-labels.ts';
import { truncateText } from '../../base/truncate.ts';
import type { Table } from '../table.ts';
import type { CollidingStep, TieReport } from '../../experiment/ties/report.ts';

const MAX_QUOTE_LENGTH = 32;

function formatStep({ name, line, text }: CollidingStep, t: Translate): string {
  return t('ties:step', { name, line, text: truncateText(text, MAX_QUOTE_LENGTH) });
}

/** Returns one sentence per item. */
export function formatTieFindings(
  { outcome, replications, failures, logDiffers, collisions }: TieReport,
  t: Translate,
): string[] {
  return [
    t(`ties:outcome.${outcome}`, { replications }),
    ...(outcome === 'sensitive' && collisions.some(({ first, second }) => first.name === second.name)
      ? [t('ties:one-type')]
      : []),
    ...failures.map((failure) => t(`ties:fails.${failure.order as string}`, { reason: formatRunFailure(failure, t) })),
    ...(logDiffers ? [t('ties:log-differs')] : []),
  ];
}

export function buildCollisionsTable({ collisions }: TieReport, t: Translate): Table {
  return {
    title: t('ties:collisions'),
    columns: ['first', 'second', 'count', 'time'].map((column) => t(`ties:column.${column}`)),
    rows: collisions.map(({ first, second, count, time }) => [
      formatStep(first, t),
      formatStep(second, t),
      count,
      time,
    ]),
  };
}

export function buildSensitivityTable({ metrics }: TieReport, t: Translate, formatLabel = useNameAsLabel): Table {
  return {
    title: t('ties:sensitive'),
    columns: ['metric', 'written', 'reversed', 'shuffled'].map((column) => t(`ties:column.${column}`)),
    rows: metrics
      .filter(({ sensitive }) => sensitive)
      .map(({ name, written, reversed, shuffled }) => [formatLabel(name), written, reversed, shuffled]),
  };
}
