import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProclabInProcess } from '../../support/in-process.js';

const cases = readFileSync(join(import.meta.dirname, 'models.jsonl'), 'utf8').trim().split('\n').map((line) => JSON.parse(line));

/** The expected values have three decimals, as in a printed report. */
const roundToPrintedDigits = (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);

test.each(cases)('$name', async ({ file, start, expected }) => {
  const startOption = start ? ['--start', String(start)] : [];
  const args = ['run', join(import.meta.dirname, file), ...startOption, '--json', '--no-save', '--threads', '1'];
  const { stdout } = await runProclabInProcess(args);
  expect(JSON.parse(stdout, roundToPrintedDigits).gpss.reports[0]).toMatchObject(expected);
});
