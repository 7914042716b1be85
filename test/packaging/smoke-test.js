import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { runProclab } from '../support/built.js';
import { createTemporaryDirectory } from '../support/directories.js';
import { BANK } from '../support/in-process.js';
import { startTemporaryService } from '../main/service/services.js';

const GPSS_MODEL = 'GENERATE 10\nSEIZE Desk\nADVANCE 4\nRELEASE Desk\nTERMINATE 1\nSTART 5\n';

/**
 * The ProcLab in `application` runs and saves a model in each language, writes a report with its drawings, and serves
 * the window with its examples and manual.
 */
export async function expectWorkingInstallation(application) {
  const home = createTemporaryDirectory();
  const launcher = join(application, 'main/launcher/proclab.js');
  writeFileSync(join(home, 'bank.plab'), BANK);
  writeFileSync(join(home, 'desk.gps'), GPSS_MODEL);
  const runCli = async (...args) =>
    (await runProclab([...args, '--json', '--db', 'proclab.db'], { launcher, cwd: home })).json();
  expect(await runCli('run', 'bank.plab')).toMatchObject({ id: 1, replications: 5 });
  // The fifth transaction arrives at 50 and leaves at 54.
  expect(await runCli('run', 'desk.gps')).toMatchObject({ id: 2, end: { time: 54 } });
  await runCli('report', '2', '--out', 'desk.docx');
  expect(Object.keys(unzipSync(readFileSync(join(home, 'desk.docx')))).join()).toMatch(/word\/media\/\w+\.png/);

  const { url, call } = await startTemporaryService({ home, launcher });
  expect(await call('runs/rerun', { id: 1 })).toMatchObject({ reproduced: true });
  const [, script] = /src="(.*?)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');

  const assets = join(application, 'dist/renderer/assets');
  const served = readdirSync(assets)
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join();
  expect(served).toContain('# The command line');
  const example = readdirSync('resources/examples', { recursive: true }).find((name) => name.endsWith('.plab'));
  expect(served).toContain(/^process .*$/m.exec(readFileSync(join('resources/examples', example), 'utf8'))[0]);
}
