/** The output of `proclab fit`. */
import type { Analysis, DataAnalysisResult } from '../../engine/data/analyse.ts';
import {
  buildClassesTable,
  formatColumnLabel,
  describeReading,
  buildFitsTable,
  formatAnalysisNotes,
  buildSummaryTable,
  getFitVerdict,
} from '../../engine/report/fit-tables.ts';
import { unwrapResult } from '../../engine/base/user-error.ts';
import type { Cli } from './cli.ts';
import { stripControlCharacters, formatReportTable } from './table.ts';

function formatFitReport(
  labels: readonly string[],
  answer: DataAnalysisResult,
  analysis: Analysis,
  { t, language }: Cli,
): string {
  const { chosen: selectedColumn, reading } = answer;
  const [best] = analysis.fits;
  const others = labels.map((label, i) => `${i + 1} ${label}`).filter((_, i) => i + 1 !== selectedColumn);
  const readingLines = [
    t('data:cli.chosen', { name: labels[selectedColumn - 1] }),
    ...(others.length > 0 ? [t('data:cli.others', { columns: others.slice(0, 20).join('; ') })] : []),
    t('data:cli.values-unit', { unit: t(`data:unit.${reading.unit ?? 'none'}`) }),
    ...describeReading(answer, t),
  ];
  return [
    readingLines.map(stripControlCharacters).join('\n'),
    formatReportTable(buildSummaryTable(analysis, t), language),
    best && formatReportTable(buildFitsTable(analysis, t), language),
    best?.test && formatReportTable(buildClassesTable(best, best.test, t), language),
    `${t('data:use.empirical')}\n${analysis.empirical}`,
    ...formatAnalysisNotes(analysis, best, t),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printFit(answer: DataAnalysisResult, cli: Cli): void {
  const { columns, chosen: selectedColumn, reading } = answer;
  const analysis = unwrapResult(answer.analysis);
  const labels = columns.map((column) => formatColumnLabel(column, cli.t));
  const json = {
    column: labels[selectedColumn - 1],
    columns: labels,
    unit: reading.unit,
    notation: reading.notation,
    omitted: reading.omissions,
    periodLines: reading.periodLines,
    summary: analysis.summary,
    fits: analysis.fits.map((fit) => {
      const { family, args, offset, expression, logLikelihood, bic, test } = fit;
      return { family, args, offset, expression, logLikelihood, bic, chiSquare: test, verdict: getFitVerdict(fit) };
    }),
    empirical: analysis.empirical,
    notes: [...describeReading(answer, cli.t), ...formatAnalysisNotes(analysis, analysis.fits[0], cli.t)],
  };
  cli.printResult(json, () => formatFitReport(labels, answer, analysis, cli));
}
