// Measures step latency through the built service: `npm run build:node && node test/bench/stepping.js`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnService } from '../support/built.js';

const REPEATS = 21;
const CASES = [
  ['queue', [], 10e6],
  ['hold', [['n', '100000']], 2e6],
  ['conditions', [], 2e6],
  ['ties', [], 2e6],
];

const home = mkdtempSync(join(tmpdir(), 'proclab-'));
const service = await spawnService({ db: join(home, 'runs.db'), home });

for (const [name, set, activations] of CASES) {
  const subject = { text: readFileSync(new URL(`models/${name}.plab`, import.meta.url), 'utf8'), overrides: { set } };
  const displayOptions = { breakpoints: [], watches: [], rows: 50, pages: {}, chosen: null };
  let from = 0;
  const measureSeek = async (goal) => {
    const startTime = performance.now();
    for (let response; !response?.finished; from = response.moment.move) {
      response = await service.call('stepping/move', { subject, from, goal, ...displayOptions });
    }
    return performance.now() - startTime;
  };
  const reportLatency = async (label, createGoal) => {
    const times = [];
    for (let i = 0; i < REPEATS; i++) times.push(await measureSeek(createGoal(i)));
    times.sort((a, b) => a - b);
    console.log(`  ${label}: median ${times[REPEATS >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`);
  };

  const seekTime = await measureSeek({ kind: 'activations', value: activations });
  console.log(`${name}: ${activations} activations in ${seekTime.toFixed(0)} ms`);
  const last = from;
  for (const by of ['statement', 'activation', 'instant'])
    await reportLatency(`back by ${by}`, () => ({ kind: 'back', by }));
  await reportLatency('timeline', (i) => ({ kind: 'move', move: Math.floor(last * ((i * 0.618 + 0.3) % 1)) }));
}

await service.stop();
rmSync(home, { recursive: true });
