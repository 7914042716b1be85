// Each NAME.csv in cases/data/ goes through `proclab fit --json` and must give NAME.json.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runProclabInProcess } from '../../support/in-process.js';

const DIRECTORY = 'test/cases/data';
const runFit = (name, ...args) => runProclabInProcess(['fit', `${DIRECTORY}/${name}`, '--lang', 'en', ...args]);

test.each(readdirSync(DIRECTORY).filter((name) => name.endsWith('.csv')))('%s', async (name) => {
  const expected = JSON.parse(readFileSync(`${DIRECTORY}/${name.replace(/csv$/, 'json')}`, 'utf8'));
  const { error, summary, fits } = (await runFit(name, '--json', ...(expected.args ?? []))).json();
  if (error && expected.orError) return expect(error.message).toMatch(new RegExp(expected.orError, 'iu'));
  expect(error).toBeUndefined();
  for (const [key, value] of Object.entries(expected.summary ?? {})) expect(summary[key], key).toBeCloseTo(value, 7);
  if (expected.best) expect(fits[0].expression).toMatch(new RegExp(expected.best));
});

test('the command names the column, the unit and the omitted lines, and takes corrections', async () => {
  const { stdout } = await runFit('statistics-below.csv', '--data-unit', 's');
  expect(stdout).toMatch(/Column: Час\n.*\nUnit: seconds\nLines left out as totals or statistics: 8–12\./);
  const { summary, omitted } = (
    await runFit('statistics-below.csv', '--json', '--omit', '2-3,5', '--keep', '8')
  ).json();
  expect(summary).toMatchObject({ count: 4, mean: expect.closeTo((3 + 4.1 + 2.2 + 4.1) / 4, 9) });
  expect(omitted.map(({ line }) => line)).toEqual([2, 3, 5, 9, 10, 11, 12]);
  expect((await runFit('statistics-below.csv', '--omit', '5-2')).status).toBe(2);
});
