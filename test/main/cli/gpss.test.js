import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OpenModels } from '../../../main/files/open-models.ts';
import { createTemporaryDirectory } from '../../support/directories.js';
import { createGpssContainer } from '../../support/gpss-container.js';
import { runProclabInProcess } from '../../support/in-process.js';

const MODEL = '; Каса\nGENERATE 10\nSEIZE Desk\nADVANCE 4\nRELEASE Desk\nTERMINATE 1\n';

function writeContainer() {
  const directory = createTemporaryDirectory();
  const path = join(directory, 'lab.gps');
  writeFileSync(path, createGpssContainer(MODEL));
  return { directory, path };
}

test('saving a container writes text beside it, and replaces no other file', async () => {
  const { directory, path } = writeContainer();
  const models = new OpenModels(() => {});
  onTestFinished(() => models.close());
  const { stamp } = await models.read(path);
  const saved = await models.save(path, 'first', stamp);
  expect(saved.path).toBe(join(directory, 'lab.text.gps'));
  expect((await models.save(saved.path, 'second', saved.stamp)).path).toBe(saved.path);

  expect((await runProclabInProcess(['format', '--write', path])).stdout).toContain('lab.text2.gps');
  expect(readFileSync(saved.path, 'utf8')).toBe('second');
  expect(readFileSync(path)).toEqual(createGpssContainer(MODEL));
});

test('a container runs with --start, and its report is exported and compared', async () => {
  const { directory, path } = writeContainer();
  const runProclab = (...args) => runProclabInProcess(['--db', join(directory, 'runs.db'), ...args]);
  expect((await runProclab('run', path, '--json')).json().error.code).toBe('gpss-missing-start');
  // Three customers arrive at 10, 20 and 30, so the desk is busy for 12 of 34 time units.
  const facilityRow = ' DESK                 3    0.353       4.000  1        0    0    0     0      0';
  expect((await runProclab('run', path, '--start', '3', '--threads', '1')).stdout).toContain(facilityRow);

  const reportPath = join(directory, 'report.txt');
  await runProclab('report', '1', '--out', reportPath);
  expect(readFileSync(reportPath, 'utf8')).toContain(facilityRow);
  expect((await runProclab('diff', '1', reportPath)).status).toBe(0);
  const { status, stdout } = await runProclab('diff', path, reportPath, '--start', '4');
  expect(status).toBe(1);
  expect(stdout).toMatch(/END TIME +34\.000 +44\.000/);

  await runProclab('report', '1', '--out', join(directory, 'report.html'));
  expect(readFileSync(join(directory, 'report.html'), 'utf8')).toMatch(/AVE\. TIME[^]*0\.353/);
});
