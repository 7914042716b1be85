/** Usage: node test/bench/staffing.js STATIONS SECONDS SEED... Checks the optimiser against Erlang's formula. */
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createStaffingProblem } from '../support/staffing.js';

const LAUNCHER = join(import.meta.dirname, '../../main/launcher/proclab.js');
const MAX_WAIT = 3;

const [stationCount, seconds, ...seeds] = process.argv.slice(2);
const problem = createStaffingProblem({ stationCount: Number(stationCount), maxWait: MAX_WAIT, until: 2000 });
using directory = mkdtempDisposableSync(join(tmpdir(), 'proclab-staffing-'));
const file = join(directory.path, 'staffing.plab');
writeFileSync(file, problem.text);
for (const seed of seeds) {
  const options = ['--seconds', seconds, '--seed', seed, '--json', '--db', join(directory.path, 'runs.db')];
  const { best, evaluated } = JSON.parse(
    execFileSync(process.execPath, [LAUNCHER, 'optimize', file, ...problem.options, ...options]),
  );
  const [cost, wait] = best ? [best.metrics.cost.mean, problem.computeWait(best.values)] : [NaN, NaN];
  const isSuccess = wait < MAX_WAIT && cost <= 1.02 * problem.minCost;
  console.log(
    JSON.stringify({
      seed,
      isSuccess,
      cost,
      minCost: problem.minCost,
      wait,
      evaluated,
      replications: best?.replications,
    }),
  );
}
