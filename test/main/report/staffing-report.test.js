import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';

/** Two calls arrive in the first shift and one in the second, so a mean wait of 0 needs the staff [2, 1]. */
const SHIFTS = `run until 20 drain period 10
param staff = [3, 3]
resource Agent capacity staff per 10
process Call { use Agent for 4 }
source Town at [1, 1, 12] { start Call() }
output cost = sum(staff)
`;

/** Runs each command of `steps` on its model text, and returns the report's text with `|` after each cell and a line for each row. */
async function generateReport(steps, reportOptions) {
  const directory = createTemporaryDirectory();
  const [model, db, out] = ['model.plab', 'runs.db', 'report.html'].map((name) => join(directory, name));
  for (const [text, command, ...options] of steps) {
    writeFileSync(model, text);
    await runProclabInProcess([command, model, '--threads', '1', '--db', db, ...options]);
  }
  await runProclabInProcess(['report', '--db', db, '--out', out, ...reportOptions]);
  return readFileSync(out, 'utf8')
    .replace(/\s+/g, ' ')
    .replace(/<\/t[dh]>/g, '|')
    .replace(/<tr>/g, '\n')
    .replace(/<[^>]*>/g, '');
}

const createOptimizeStep = (range) => [
  SHIFTS,
  'optimize',
  '--vary',
  `staff=${range}`,
  '--minimize',
  'cost',
  '--where',
  'Agent.wait.mean <= 0',
];
const optimizeStaff = (range) =>
  generateReport([createOptimizeStep(range)], ['--experiment', '1', '--sections', 'experiment']);

test('an optimised array is one value, and the best finalist is first', async () => {
  const report = await optimizeStaff('1..4');
  expect(report).toContain('Best scenario: staff = [2, 1].');
  expect(report).toContain('\n1|[2, 1]|best|3|');
  expect(report).toContain('arrivals until 20, after which');
});

test('a saved optimisation gives the error of values that the model rejects', async () => {
  const report = await optimizeStaff('-1..-1');
  expect(report).toContain('|failed|');
  expect(report).toContain('staff = [-1, -1]: ');
});

test('shifts and the statistics by period are in the default sections', async () => {
  const report = await generateReport([[SHIFTS, 'run']], ['1']);
  expect(report).toContain('\nAgent|staff|10|');
  // 8 and 4 busy units of time, of 30 in each shift.
  expect(report).toMatch(/\n0–10\|0\.267\|.*\n10–20\|0\.133\|/);
  expect(report).toContain('Agent: utilisation, by period');
});

test('a table has its row names and the overridden cells, and a resource has its failures', async () => {
  const text = `run until 5
table Shop(machines, next) { Lathe: 2, [Drill]; Drill: 1, [Lathe, Drill] }
resource Station[Shop] capacity Shop.machines fails every 9 busy for 2
process Job { use Station[Lathe] for 1 }
start Job()
`;
  const report = await generateReport(
    [[text, 'run', '--set', 'Shop.machines[Drill]=4']],
    ['1', '--sections', 'tables'],
  );
  expect(report).toMatch(/\nShop\|machines\|next\|\s*\nLathe\|2\|\[Drill\]\|\s*\nDrill\|4\|\[Lathe, Drill\]\|/);
  expect(report).toContain('\nStation[Shop]|Shop.machines|9 (of busy time)|2|');
  expect(report).not.toContain('Shop.next');
});

test.each([
  ['[2, 1]', false],
  ['[2, 2]', true],
])('beside an optimisation, a run with the staff %s needs a second listing: %s', async (staff, expected) => {
  const steps = [[SHIFTS.replace('[3, 3]', staff), 'run', '--seed', '2'], createOptimizeStep('1..4')];
  const report = await generateReport(steps, ['1', '--experiment', '1', '--sections', 'listing']);
  expect(report.includes('Listing 2')).toBe(expected);
});

test('a flowchart separates the steps of a batch from those after it', async () => {
  const text = 'list Rack\nprocess Part {\nbatch 2 in Rack { hold 7 }\nhold 9\n}\nstart Part times 2';
  const report = await generateReport([[text, 'run']], ['1', '--sections', 'flowcharts']);
  expect(report).toMatch(/batch 2 in Rack\s*hold 7\s*End of the batch.*hold 9/);
});
