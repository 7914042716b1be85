import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';

test('compare and report convert seconds to minutes, and refuse an unknown unit', async () => {
  const directory = createTemporaryDirectory();
  const runCommand = (...args) => runProclabInProcess([...args, '--db', join(directory, 'runs.db')]);
  for (const [unit, duration] of Object.entries({ min: 2, s: 90, tick: 2 })) {
    const path = join(directory, `${unit}.plab`);
    writeFileSync(path, `model "Job" unit "${unit}"\nprocess Job { hold ${duration} }\nstart Job`);
    expect(await runCommand('run', path, '--threads', '1')).toMatchObject({ status: 0 });
  }
  const { comparisons, warnings } = (await runCommand('compare', '1', '2', '--json')).json();
  expect(comparisons[0].metrics['Job.life.mean']).toMatchObject({ difference: -0.5, verdict: 'lower' });
  expect(warnings).toMatchObject([{ code: 'unit-converted' }]);

  const reportPath = join(directory, 'report.html');
  expect(await runCommand('report', '1', '2', '--out', reportPath)).toMatchObject({ status: 0 });
  const report = readFileSync(reportPath, 'utf8');
  expect(report).toContain('converted from “s” to “min”');
  expect(report).toContain('>lower<');
  expect(report).not.toContain('>higher<');

  const refusal = { status: 1, stderr: expect.stringContaining('“tick” of run 3 cannot be converted') };
  expect(await runCommand('compare', '1', '3')).toMatchObject(refusal);
  expect(await runCommand('report', '1', '3', '--out', join(directory, 'refused.html'))).toMatchObject(refusal);
});
