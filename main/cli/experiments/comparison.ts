/** Formats a comparison as text and as JSON. */
import type { Changes } from '../../../engine/experiment/compare/changes.ts';
import type { Comparison, ComparisonReport } from '../../../engine/experiment/compare/compare.ts';
import {
  buildChangesTable,
  formatConclusion,
  buildDifferencesTable,
  listNotableMetrics,
  formatRunLabel,
} from '../../../engine/report/experiments/comparison-tables.ts';
import type { Cli } from '../cli.ts';
import { stripControlCharacters, formatReportTable } from '../table.ts';
import type { FormattedDivergence } from './divergence.ts';

export function toComparisonJson(
  { base, comparisons, warnings }: ComparisonReport,
  divergences: readonly FormattedDivergence[],
  { t }: Cli,
): object {
  return {
    base,
    comparisons: comparisons.map(({ metrics, ...comparison }, i) => ({
      ...comparison,
      parting: divergences[i]?.parting,
      metrics: Object.fromEntries(
        metrics.map(({ name, difference, halfWidth, verdict, p, headline }) => [
          name,
          { difference, halfWidth, verdict, p, headline },
        ]),
      ),
    })),
    warnings: warnings.map(({ code, params }) => ({ code, params, message: t(`compare:warning.${code}`, params) })),
  };
}

function formatTextDiff({ text }: Changes, { t }: Cli): string {
  if (!text) return t('compare:texts-unlike');
  return text
    .map((hunk) =>
      hunk
        .map(({ sign, line, text }) => `${sign} ${String(line).padStart(4)}  ${stripControlCharacters(text)}`)
        .join('\n'),
    )
    .join('\n  …\n');
}

function formatComparisonSections(
  { base }: ComparisonReport,
  comparison: Comparison,
  all: boolean,
  cli: Cli,
): string[] {
  const { t, language } = cli;
  const displayedMetrics = all ? comparison.metrics : listNotableMetrics(comparison);
  const hiddenCount = comparison.metrics.length - displayedMetrics.length;
  return [
    stripControlCharacters(t('compare:against', { run: formatRunLabel(comparison), base: formatRunLabel(base) })),
    comparison.changes.values.length > 0 ? formatReportTable(buildChangesTable(base.id, comparison, t), language) : '',
    formatTextDiff(comparison.changes, cli),
    formatConclusion(comparison, t),
    displayedMetrics.length > 0
      ? formatReportTable(buildDifferencesTable(base.id, comparison, displayedMetrics, t), language)
      : '',
    hiddenCount > 0 ? t('compare:cli.hidden', { hidden: hiddenCount }) : '',
  ];
}

export function formatComparisonReport(
  report: ComparisonReport,
  divergences: readonly FormattedDivergence[],
  all: boolean,
  cli: Cli,
): string {
  const singleReplicationWarning = report.warnings.find(({ code }) => code === 'one-replication');
  return [
    ...report.comparisons.flatMap((comparison, i) => [
      ...formatComparisonSections(report, comparison, all, cli),
      divergences[i]?.text,
    ]),
    ...report.warnings.map(({ code, params }) => stripControlCharacters(cli.t(`compare:warning.${code}`, params))),
    singleReplicationWarning
      ? cli.t('compare:cli.run-more', { replications: singleReplicationWarning.params.replications })
      : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}
