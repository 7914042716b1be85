import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';
import { createStaffingProblem } from '../../support/staffing.js';

let directory;
const getPath = (name) => join(directory, name);
const runCli = async (...args) => (await runProclabInProcess([...args, '--json', '--db', getPath('runs.db')])).json();

function runOnModel(command, text, options, name = 'model.plab') {
  writeFileSync(getPath(name), text);
  return runCli(command, getPath(name), '--threads', '1', ...options);
}

/** The time limit is never reached, so the result depends on the seed alone. */
const runOptimizer = (text, options, name) => runOnModel('optimize', text, ['--seconds', '1000', ...options], name);

const NOISY_MODEL = `run until 1
param x = 1
var noise = 0
process P { noise = normal(0, 1) }
start P
output y = noise - x / 10
`;

beforeEach(() => {
  directory = createTemporaryDirectory();
});

test.each([1, 2])(
  'finds a truly feasible staffing near the least cost, with seed %i',
  async (seed) => {
    const problem = createStaffingProblem({ stationCount: 5, maxWait: 2, until: 1000 });
    const { best } = await runOptimizer(problem.text, [
      ...problem.options,
      '--replications',
      '64',
      '--seed',
      `${seed}`,
    ]);
    expect(problem.computeWait(best.values)).toBeLessThan(2);
    expect(best.metrics.cost.mean).toBeLessThanOrEqual(1.02 * problem.minCost);
  },
  60_000,
);

test('names no best if every scenario is slightly infeasible, and one if a scenario is slightly feasible', async () => {
  const runWithBound = (bound) =>
    runOptimizer(NOISY_MODEL, ['--vary', 'x=1..5', '--minimize', 'x', '--where', `y < ${bound}`]);
  expect((await runWithBound(-0.58)).best).toBeNull();
  expect((await runWithBound(-0.43)).best).toMatchObject({ values: { x: 5 }, constraints: 'met' });
});

test('optimises continuous, integer and listed values together, past scenarios that fail', async () => {
  const text = `run until 1
param x = 0.5
param n = 1
param flag = false
resource R capacity n
output y = (x - 1.234) * (x - 1.234) + abs(n - 37) + (if flag then 0 else 5)
`;
  const options = ['--vary', 'x=0..5', '--vary', 'n=-20..100000', '--vary', 'flag=false,true', '--minimize', 'y'];
  const { best, converged } = await runOptimizer(text, options);
  expect([best.values, converged]).toEqual([{ x: 1.234, n: 37, flag: 'true' }, true]);
}, 60_000);

test('prefers a costlier scenario to those that leave a process stuck', async () => {
  const text = 'run until 5\nparam n = 1\nvar stock = n\nprocess P { wait until stock >= 30 }\nstart P\n';
  const { best } = await runOptimizer(text, ['--vary', 'n=1..50', '--minimize', 'n']);
  expect(best).toMatchObject({ values: { n: 30 }, stuck: false });
});

test('is saved as one experiment, which repeating the command reopens', async () => {
  const options = ['--vary', 'x=1..9', '--maximize', 'y', '--replications', '20'];
  const first = await runOptimizer(NOISY_MODEL, options);
  expect(first.best.values).toEqual({ x: 1 });
  expect(await runOptimizer(NOISY_MODEL, options)).toEqual(first);
  expect(await runCli('experiments', 'show', `${first.experiment}`)).toEqual(first);
  expect(await runCli('experiments')).toMatchObject([{ kind: 'optimize' }]);
  expect(await runCli('runs')).toEqual([]);
});

test('optimises a GPSS model', async () => {
  const text = `Tellers EQU 3
Desk STORAGE Tellers
 GENERATE (Exponential(1,0,1))
 QUEUE Line
 ENTER Desk
 DEPART Line
 ADVANCE (Exponential(2,0,2.7))
 LEAVE Desk
 TERMINATE
 GENERATE 2000
 TERMINATE 1
 START 1
`;
  // By Erlang's formula the mean queue is 0.81 with 4 tellers and 0.2 with 5.
  const options = [
    '--vary',
    'Tellers=1..9',
    '--minimize',
    'Tellers',
    '--where',
    'Line.size.mean < 0.5',
    '--replications',
    '16',
  ];
  const { best } = await runOptimizer(text, options, 'bank.gps');
  expect(Object.values(best.values)).toEqual([5]);
});

test('a sweep adds replications only to the borderline scenarios that could be best', async () => {
  // x = 3 is the least that is feasible, by 0.7 standard errors of 20 replications.
  const options = ['--vary', 'x=0,3,6,30', '--minimize', 'x', '--where', 'y < -0.15', '--replications', '20'];
  const sweep = await runOnModel('sweep', NOISY_MODEL, options);
  expect(sweep.best).toBe(sweep.scenarios[1].id);
  expect(sweep.scenarios[1].metrics.y.n).toBeGreaterThan(20);
  expect(sweep.scenarios[3].metrics.y.n).toBe(20);
  expect((await runCli('experiments', 'show', `${sweep.experiment}`)).scenarios).toEqual(sweep.scenarios);
});
