import { describe, expect, test } from 'vitest';
import { compareRuns } from '../../../engine/experiment/compare/compare.ts';
import { buildDifferencesTable } from '../../../engine/report/experiments/comparison-tables.ts';
import { toRunJson } from '../../../engine/experiment/run-json.ts';
import { reportSweep } from '../../../engine/experiment/sweep/report.ts';
import { buildSweepTable } from '../../../engine/report/experiments/sweep-tables.ts';
import { createValueReader } from '../../../engine/experiment/values.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { toPlainRows } from '../../../engine/report/csv.ts';
import { buildHeadlineTable, buildMetricTable } from '../../../engine/report/metric-tables.ts';
import { buildResultTables } from '../../../engine/report/result-tables.ts';
import { formatCellText } from '../../../engine/report/table.ts';
import { findRunMetric, runExperiment } from '../experiment/runs.js';

const t = createTranslator('en');

// Job lasts 1, 2 or 3, so its overall extremes in 40 replications are 1 and 3. Rare runs in about half of them.
// Both Guests enter during the warm-up and never leave.
const MODEL = `model "Draws" unit "min"
run until 10 warmup 0.5 replications 40
process Job { hold randint(1, 3) }
process Rare { hold 2 }
process Guest { hold 100 }
start Job
start Guest times 2
source Door at [1] { if chance(0.5) { start Rare; start Rare at 9 } }`;

const run = runExperiment(MODEL);
const definedCount = createValueReader(run)('Rare.finished').filter((count) => count > 0).length;

const formatRows = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(row.map((cell, i) => [columns[i], formatCellText(cell, 'en')])));
const formatMetric = (source, name) =>
  formatRows(buildMetricTable('', source.result, [findRunMetric(source, name)], t))[0];
const getProcessTable = ({ result }) => buildResultTables(result, t).find(({ kind }) => kind === 'process');

describe('a mean of extremes', () => {
  test('is labelled and has the overall extreme', () => {
    expect(formatMetric(run, 'Job.life.max')).toMatchObject({
      Metric: 'Job: max time in system (mean of maxima), min',
      Value: expect.stringMatching(/^[12]\.\d+ ± [\d.]+ \(overall max: 3\)$/),
    });
    expect(formatMetric(run, 'Job.life.min')).toMatchObject({
      Metric: expect.stringContaining('(mean of minima)'),
      Value: expect.stringContaining('(overall min: 1)'),
    });
    expect(toRunJson(null, run.result, t).metrics['Job.life.max'].overall).toBe(3);
  });

  test('has a plain label and no note for one replication', () => {
    expect(formatMetric(runExperiment(MODEL, { replications: 1 }), 'Job.life.max')).toMatchObject({
      Metric: 'Job: max time in system, min',
      Value: expect.stringMatching(/^[123]$/),
    });
  });

  test('is converted with its mean in a comparison of two units', () => {
    const runs = [runExperiment(MODEL.replace('"min"', '"s"')), run].map((item, i) => ({
      ...item,
      id: i + 1,
      name: '',
    }));
    const [comparison] = compareRuns(runs).comparisons;
    const metrics = comparison.metrics.filter(({ name }) => name === 'Job.life.max');
    expect(formatRows(buildDifferencesTable(1, comparison, metrics, t))).toMatchObject([
      {
        Metric: 'Job.life.max (mean of maxima)',
        '#1': expect.stringContaining('(overall max: 3)'),
        '#2': expect.stringContaining('(overall max: 180)'),
      },
    ]);
  });
});

test('n is shown only for a metric that some replications leave undefined', () => {
  expect(definedCount).toBeGreaterThan(5);
  expect(definedCount).toBeLessThan(35);
  expect(formatMetric(run, 'Rare.life.max').Value).toBe(`2 (overall max: 2; n = ${definedCount}/40)`);
  expect(formatMetric(run, 'Job.life.mean').Value).not.toContain('(');
  expect(formatMetric(run, 'Guest.life.max').Value).toBe('—');
});

test('the number still inside includes those that entered in the warm-up, and stands beside a time in system', () => {
  expect(findRunMetric(run, 'Guest.created').mean).toBe(0);
  expect(formatRows(getProcessTable(run)).map((row) => row['Still inside at the end'])).toEqual([
    '0',
    expect.any(String),
    '2',
  ]);
  const { Value } = formatRows(buildHeadlineTable(run.result, t)).find((row) =>
    Object.values(row).includes('Rare.life.mean'),
  );
  expect(Value).toBe(`2 (still inside at the end: ${definedCount / 40}; n = ${definedCount}/40)`);
  expect(findRunMetric(runExperiment(`${MODEL}\noutput remainder = Guest.inside`), 'remainder').mean).toBe(2);
});

test('a sweep has the same labels and notes, which a spreadsheet gets as numbers in trailing columns', () => {
  const question = { shown: ['Job.life.max', 'Rare.life.mean'], goal: null, constraints: [] };
  const scenarios = [{ values: ['1'], label: 'x=1' }];
  const report = reportSweep([{ name: 'x', values: ['1'] }], scenarios, question, () => ({ id: 1, run }));
  const [heading, row] = toPlainRows(buildSweepTable(report, t));
  expect(heading.slice(3).map((label, i) => [label, row[i + 3]])).toEqual([
    ['Job.life.max (mean of maxima)', findRunMetric(run, 'Job.life.max').mean],
    ['Job.life.max (mean of maxima) ±', findRunMetric(run, 'Job.life.max').halfWidth],
    ['Rare.life.mean', 2],
    ['Rare.life.mean ±', 0],
    ['Job.life.max (mean of maxima): overall max', 3],
    ['Rare.life.mean: still inside at the end', expect.closeTo(definedCount / 40, 12)],
    ['Rare.life.mean: n', definedCount],
  ]);
});
