import { describe, expect, test, vi } from 'vitest';
import { linkModel } from '../../../engine/compiler/link.ts';
import { Execution } from '../../../engine/simulator/execution.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { requireValidModel } from '../../support/simulate.js';

vi.mock('../../../engine/compiler/link.ts', { spy: true });

const SHOP = `run until 40
param servers = 2
param service = 1.5
param gap = 1
param divisor = 2
param step = 1
param rank = 0
param share = 0.5
param crowd = 2
param weights = [1, 2]
var total = 0
var stock = step
resource Desk capacity servers
process Client {
  total += step
  hold discrete(step: 0.5, 3: 0.5)
  if chance(share) { use Desk for exponential(service) } else { hold weights[randint(1, 2)] }
  stock = stock + step / divisor
}
process Auditor priority rank {
  wait until total > 3 * step
  use Desk for service
  print total
}
source Door every exponential(gap) { start Client }
source Side rate share { start Client }
start Auditor times crowd
output ratio = total / servers`;

/** Integers and fractions, values that switch a kernel feature, and values that fail the run. */
const VALUES = {
  servers: ['1', '2', '5'],
  service: ['1', '1.5', '0.1', '4', '3000000000'],
  gap: ['1', '0.7', '2', '3', '0.5'],
  divisor: ['1', '2', '0.3', '7', '-4', '0'],
  step: ['1', '2', '0.1', '0', '0.3'],
  rank: ['0', '1', '-1', '0.5'],
  share: ['0.5', '1', '0', '0.25'],
  crowd: ['0', '2', '7'],
  weights: ['[1, 2]', '[0.1, 0.2]', '[4, 0]'],
};

const createScenario = (values, settings = {}) => requireValidModel(SHOP, { ...settings, set: Object.entries(values) });

/** An execution always links its own program, with every literal inlined. */
function runFreshProgram(model, number) {
  const execution = new Execution(model, number).start();
  execution.moveTo(Infinity);
  return execution.failure ?? execution.result();
}

function runReplication(simulator, number, onProgress) {
  const { replications, failure } = simulator.run({ first: number, count: 1, onProgress });
  return failure ?? replications[0];
}

function countLinks(action) {
  linkModel.mockClear();
  action();
  return linkModel.mock.calls.length;
}

describe('program reuse', () => {
  test('random scenarios give the results of fresh programs', () => {
    let state = 2027;
    const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
    const values = {};
    const liveScenarios = [];
    let [reuseCount, failureCount] = [0, 0];
    for (let trial = 0; trial < 50; trial++) {
      // Every fifth trial may also change the source or the kernel configuration.
      const names = trial % 5 === 0 ? Object.keys(VALUES) : ['servers', 'service', 'gap', 'weights'];
      for (const name of names) values[name] = pick(VALUES[name]);
      const settings = { seed: pick([1, 2, 99]), until: pick([10, 25.5, 40]), warmup: pick([0, 5]) };
      const model = createScenario(values, settings);
      const number = pick([1, 2, 30]);
      const expected = runFreshProgram(model, number);
      if ('code' in expected) failureCount++;
      liveScenarios.push({ simulator: createSimulator(model), number, expected });
      // The second is an earlier simulator, whose program may since have run other scenarios.
      for (const scenario of [liveScenarios.at(-1), pick(liveScenarios)]) {
        const linkCount = countLinks(() =>
          expect(runReplication(scenario.simulator, scenario.number), `trial ${trial}`).toEqual(scenario.expected),
        );
        if (linkCount === 0) reuseCount++;
      }
    }
    expect(reuseCount).toBeGreaterThan(30);
    expect(failureCount).toBeLessThan(25);
  });

  test('a sweep links a constant number of programs', () => {
    const runScenario = (i) =>
      runReplication(createSimulator(createScenario({ service: `${1 + i / 4}`, servers: `${i}` }, { seed: i })), 1);
    expect(countLinks(() => Array.from({ length: 30 }, (_, i) => runScenario(i + 1)))).toBeLessThanOrEqual(3);
  });

  test('a program that has grown serves the next scenario', () => {
    for (const values of [{ crowd: '3' }, { crowd: '4' }, { crowd: '20000' }, { crowd: '5', service: '0.1' }]) {
      const model = createScenario(values, { until: 5 });
      expect(runReplication(createSimulator(model), 2)).toEqual(runFreshProgram(model, 2));
    }
  });

  test('a scenario started during another, or after an abandoned one, has its own state', () => {
    const [outer, inner] = ['0.3', '0.4'].map((service) => createScenario({ service }, { until: 3000 }));
    const [expectedOuter, expectedInner] = [outer, inner].map((model) => runFreshProgram(model, 2));
    const [, outerSimulator, innerSimulator] = [inner, outer, inner].map((model) => createSimulator(model));
    // Every progress check then reports.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    try {
      let innerResult;
      const runInner = () => (innerResult ??= runReplication(innerSimulator, 2));
      expect(runReplication(outerSimulator, 2, runInner)).toEqual(expectedOuter);
      expect(innerResult).toEqual(expectedInner);
      const abort = () => {
        throw new Error('aborted');
      };
      expect(() => runReplication(outerSimulator, 2, abort)).toThrow('aborted');
      expect(runReplication(innerSimulator, 2)).toEqual(expectedInner);
      expect(runReplication(outerSimulator, 2)).toEqual(expectedOuter);
    } finally {
      clock.mockRestore();
    }
  });
});
