import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { buildHeadlineTable, buildMetricTable, buildQuantileTable } from '../../../engine/report/metric-tables.ts';
import { buildResultTables } from '../../../engine/report/result-tables.ts';
import { formatRunSettings } from '../../../engine/report/run-settings.ts';
import { formatCellText } from '../../../engine/report/table.ts';
import { executeRun } from '../../../main/runner/execute.ts';
import { currentThread } from '../../../main/runner/task.ts';

const t = createTranslator('en');
const runModel = async (text) => (await executeRun({ text, overrides: {} }, currentThread, {})).result;
const formatRows = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(row.map((cell, i) => [columns[i], formatCellText(cell, 'en')])));

// Three jobs at time 0: one is served from 0 to 2, one waits and is served from 2 to 4, and one finds no room.
const THREE_JOBS = `
model "Three jobs" unit "min"
run until 10
resource Desk queue 1
process Job { use Desk for 2 else { exit } }
start Job() times 3
output served = Job.finished / Job.created`;

test('the tables hold the figures worked out by hand, with units, and leave out losses that never happened', async () => {
  const result = await runModel(THREE_JOBS);
  const [outputs, resources, service, processes, ...others] = buildResultTables(result, t).map(formatRows);
  expect(outputs).toEqual([{ Output: 'served', Value: '0.667' }]);
  expect(resources).toEqual([
    {
      Resource: 'Desk',
      Utilisation: '0.4',
      'Mean busy': '0.4',
      'Mean queue': '0.2',
      'Max queue': '1',
      'Mean wait, min': '1',
      'Max wait, min': '2',
      Entries: '2',
      Refused: '1',
    },
  ]);
  expect(service).toMatchObject([
    { 'Served without a wait': '1', 'Mean nonzero wait, min': '2', 'Mean holding time, min': '2' },
  ]);
  expect(processes).toMatchObject([{ Created: '3', Finished: '2', Lost: '1', 'Mean time in system, min': '3' }]);
  expect(others).toEqual([]);
  expect(formatRows(buildHeadlineTable(result, t))).toContainEqual({
    Metric: 'Desk: mean wait, min',
    'Name in the model': 'Desk.wait.mean',
    Value: '1',
  });
  expect(formatRows(buildQuantileTable(result, t))[0]).toMatchObject({
    Sample: 'Desk: wait, min',
    '25 %': '0',
    '99 %': '2',
  });
  expect(formatRunSettings(result, t, 'en')).toEqual(['until 10 min']);
});

const EVERY_KIND = `
run until 20 replications 3
resource Desk capacity 2 numbered
tally gaps
list Idle of Job
counter done
var last = 0
level double = last * 2
output twice = done * 2
process Job { use Desk for exponential(1); done += 1; last = time; tick gaps }
process Repair { use Desk for 1; }
source Door every 1 { start Job(); start Repair() }
place Box queue
transition Fill type T to Box delay 1`;

test.each(LANGUAGES)('every kind of subject has its table, and every metric its words, in %s', async (language) => {
  const [result, translate] = [await runModel(EVERY_KIND), createTranslator(language)];
  const tables = buildResultTables(result, translate);
  expect(tables.map(({ kind }) => kind).join(' ')).toBe(
    'output resource service user unit process tally list counter variable level place transition',
  );
  const labels = [
    ...tables.flatMap(({ title, columns }) => [title, ...columns]),
    ...buildMetricTable('', result, result.metrics, translate).rows.map(([label]) => label),
  ];
  expect(labels.filter((word) => /[a-z]\.[a-z]/.test(word))).toEqual([]);
});

test('a metric that only some resources have is in their rows', async () => {
  const result = await runModel(`run until 20
    resource A; resource B fails every 8 for 2; resource C
    process P { use A for 1; use B for 1; use C for 1 }; start P`);
  const { columns, rows } = buildResultTables(result, (key) => key).find(({ kind }) => kind === 'resource');
  const index = columns.findIndex((label) => label.includes('availability'));
  expect(rows.map((row) => [row[0], row[index].mean])).toEqual([
    ['A', null],
    ['B', 0.8],
    ['C', null],
  ]);
});
