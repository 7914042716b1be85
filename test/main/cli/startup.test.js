import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LAUNCHER } from '../../support/built.js';

/** Prints whether a loaded module has each text: of the GPSS front end, the GPSS kernel and the Ukrainian messages. */
const PROBE = `
  import { readFileSync } from 'node:fs';
  import { createRequire } from 'node:module';
  process.on('exit', () => {
    const paths = Object.keys(createRequire(process.argv[1]).cache).filter((path) => path.endsWith('.cjs'));
    const code = paths.map((path) => readFileSync(path, 'utf8')).join();
    const markers = ['function checkGpssText', 'function initializeGpssRun', 'locales/uk/'];
    console.log(JSON.stringify(markers.map((marker) => code.includes(marker))));
  });`;

function findLoadedMarkers(model, language) {
  const args = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`, LAUNCHER, 'run', model];
  const options = ['--no-save', '--json', '--replications', '1', '--lang', language];
  const output = execFileSync(process.execPath, [...args, ...options], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

const PROCESS_MODEL = 'resources/examples/one-server/model.plab';

test('a run loads GPSS and the messages of a language only if it uses them', () => {
  expect(findLoadedMarkers(PROCESS_MODEL, 'en')).toEqual([false, false, false]);
  expect(findLoadedMarkers('resources/examples/gpss-rework/model.gps', 'uk')).toEqual([true, true, true]);
});
