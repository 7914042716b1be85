import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { requireValidModel } from '../../support/simulate.js';

const readExample = (name) => readFileSync(`resources/examples/net-${name}/model.plab`, 'utf8');

/** Gives each metric's mean over the replications, with its standard error. */
function createEstimator(text) {
  const model = requireValidModel(text);
  const names = listMetrics(model).map(({ name }) => name);
  const { replications } = createSimulator(model).run({ first: 1, count: model.settings.replications });
  return (name) => {
    const values = replications.map(({ values }) => values[names.indexOf(name)]);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    return { mean, error: Math.sqrt(squares / (values.length - 1) / values.length) };
  };
}

function expectTheory(text, theory) {
  const estimate = createEstimator(text);
  for (const [name, value] of Object.entries(theory)) {
    const { mean, error } = estimate(name);
    expect(Math.abs(mean - value), name).toBeLessThan(4 * error);
    expect(error, name).toBeLessThan(0.02 * value);
  }
}

test('two telephone lines lose calls as Erlang’s formula says', () => {
  const load = 3 / 3;
  const lostByOne = load / (1 + load);
  const lostByTwo = (load * lostByOne) / (2 + load * lostByOne);
  expectTheory(readExample('two-lines'), {
    lostShare: lostByTwo,
    'Talk1.utilization': load * (1 - lostByOne),
    'Talk2.utilization': load * (lostByOne - lostByTwo),
  });
});

test('a machine that breaks down agrees with M/M/1 under interruptions that resume', () => {
  const up = 45 / (45 + 5);
  const occupation = 2.7 / up;
  expectTheory(readExample('breakdowns'), {
    'stay.mean': (occupation + (1 - up) * 5) / (1 - occupation / 5),
    'Work.utilization': 2.7 / 5,
    'up.mean': up,
  });
});

test('two shops with rework are a Jackson network', () => {
  const loads = {
    'Turning.Make.Work.utilization': 3 / 5 / 0.8,
    'Turning.Test.Work.utilization': 1 / 5 / 0.8,
    'Painting.Make.Work.utilization': 2.7 / 5 / 0.9,
    'Painting.Test.Work.utilization': 1.8 / 5 / 0.9,
  };
  const parts = Object.values(loads).reduce((sum, load) => sum + load / (1 - load), 0);
  expectTheory(readExample('two-shops'), { ...loads, 'stay.mean': parts * 5 });
});

test('the net of the machine that breaks down agrees with its process model', () => {
  const net = createEstimator(readExample('breakdowns'))('stay.mean');
  const processes = createEstimator(`run until 50000 warmup 1000 replications 20
    resource Machine
    process Part { use Machine for exponential(2.7) }
    process Failure priority 1 { loop { hold exponential(45); use Machine preempt for exponential(5) } }
    source Door every exponential(5) { start Part() }
    start Failure()`)('Part.life.mean');
  expect(Math.abs(net.mean - processes.mean)).toBeLessThan(4 * Math.hypot(net.error, processes.error));
});
