import { expect, test } from 'vitest';
import { allExamples } from '../../../engine/base/examples.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { describeMetrics } from '../../../engine/experiment/describe.ts';
import { selectHeadlineMetrics } from '../../../engine/experiment/headline.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { createMetricLabeler, formatHeadlineName, formatMetricLabel } from '../../../engine/report/metric-labels.ts';
import { buildResultTables } from '../../../engine/report/result-tables.ts';
import { executeRun } from '../../../main/runner/execute.ts';
import { currentThread } from '../../../main/runner/task.ts';

test.each(allExamples)('a headline metric of $id has the same label from its name as from its measure', (example) => {
  const t = createTranslator('uk');
  const { model } = checkSource({ text: example.model, language: example.language });
  const described = describeMetrics(model, listMetrics(model));
  const names = selectHeadlineMetrics(model, listMetrics(model));
  const findMetric = (name) => described.metrics.find((metric) => metric.name === name);
  expect(names.map((name) => formatHeadlineName(name, t))).toEqual(
    names.map((name) => formatMetricLabel(described, findMetric(name), t)),
  );
});

test.each([
  ['gpss', 'GENERATE 1\nSAVEVALUE Share,0.25\nTERMINATE 1\nSTART 1', 'Savevalues', ['Savevalue', 'Final value']],
  ['plab', 'run until 1\ncounter cost\nprocess Job { cost += 0.25 }\nstart Job()', 'Counters', ['Counter', 'Total']],
])('a fractional value in %s is not labelled as a count', async (language, text, title, columns) => {
  const { result } = await executeRun({ text, language, overrides: {} }, currentThread, {});
  const table = buildResultTables(result, createTranslator('en')).find(({ kind }) => kind === 'counter');
  expect(table).toMatchObject({ title, columns });
});

test.each([
  ['en', 'quantile(Desk.wait, 0.9995)', 'Desk: wait, 0.9995 quantile, min'],
  ['uk', 'within(Desk.wait,0.5)', 'Desk: очікування, частка до 0,5 min'],
  ['en', 'probability(Desk.queue, 0)', 'Desk: queue length, probability of 0'],
  ['en', 'quantile(Desk.wait, 1 / 2)', 'quantile(Desk.wait, 1 / 2)'],
])('in %s, the metric call %s has the label %s', (language, call, expected) => {
  const text = 'model "Bank" unit "min"\nresource Desk\nprocess Client { use Desk for 1 }\nstart Client()';
  const { model } = checkSource({ text }, { metrics: [call] });
  const described = { unit: model.unit, ...describeMetrics(model, listMetrics(model)) };
  expect(createMetricLabeler(described, createTranslator(language))(call)).toBe(expected);
});

test('a decimal comma is the only error of a metric call', () => {
  const text = 'resource Desk\nprocess P { use Desk for 1 }\nstart P()\noutput share = within(Desk.wait, 0,5)';
  expect(checkSource({ text }).diagnostics.map(({ code }) => code)).toEqual(['decimal-comma']);
});
