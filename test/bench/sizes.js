/** Pairs of models that do the same work in another form or at another size, and should cost the same. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandomSource } from '../reference/generate/random-source.js';
import { computeMedian, createTablePrinter, repeatCall } from './reporting.js';
import { resolveBenchPath, runProclab } from './programs.js';

const generateLines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

const QUEUE_NET = `param size = 1
run until size / 0.9
place Line queue
transition Arrive type T to Line delay exponential(1 / 0.9)
transition Serve type T from Line delay exponential(1)`;

/** Every transition's input place starts with one token. */
const createRingModel = (transitions) => `param size = 1
run until 2 * size / ${transitions}
${generateLines(transitions, (i) => `place Q${i} queue tokens 1`)}
${generateLines(transitions, (i) => `transition T${i} type T from Q${i} to Q${(i + 1) % transitions} delay exponential(1.${i % 3})`)}`;

/** Generates `count` stations of ten lines each. `steps` returns the five lines of the process body. */
const createStationsModel = (count, steps) => `param size = 1
run until size / ${4 * count}
${generateLines(
  count,
  (i) => `resource R${i} capacity 3
tally T${i}
process P${i} {
${steps(i).join('\n')}
}
source S${i} every exponential(1) { start P${i} }`,
)}`;

const createUniformSteps = (i) => [
  `seize R${i} timeout uniform(3, 8) else { exit }`,
  `hold exponential(1.${i % 5})`,
  `release R${i}`,
  'if chance(0.3) { hold 2 ± 1 }',
  `record time - self.created in T${i}`,
];

function createRandomSteps(i) {
  const random = createRandomSource(i);
  const pickDuration = () =>
    random.pick(['exponential(0.5)', '0.5 ± 0.2', 'triangular(0.1, 0.4, 1)', 'erlang(2, 0.5)']);
  return repeatCall(5, () =>
    random.pick([
      `use R${i} for ${pickDuration()}`,
      `hold ${pickDuration()}`,
      `if chance(0.3) { hold ${pickDuration()} }`,
      `if R${i}.queue > 3 { exit }`,
      `record time - self.created in T${i}`,
    ]),
  );
}

const getActivationCount = (run) => run.activations;

/** `work` counts a run's units of work, given its size. */
const PAIRS = {
  'net-of-a-queue': {
    models: () => [readFileSync(resolveBenchPath('models/queue.plab'), 'utf8'), QUEUE_NET],
    size: 20e6,
    work: (_, size) => size,
  },
  'ring-of-10000': {
    models: () => [createRingModel(10), createRingModel(10_000)],
    size: 40e6,
    work: getActivationCount,
  },
  'alike-2000-lines': {
    models: () => [createStationsModel(10, createUniformSteps), createStationsModel(200, createUniformSteps)],
    size: 40e6,
    work: getActivationCount,
  },
  'unlike-2000-lines': {
    models: () => [createStationsModel(10, createRandomSteps), createStationsModel(200, createRandomSteps)],
    size: 40e6,
    work: getActivationCount,
  },
};

export const sizes = {
  names: Object.keys(PAIRS),
  run(names, { rounds, scale }) {
    const title = 'CPU nanoseconds for a customer or an activation: the plain or small model, and the other';
    const printRow = createTablePrinter(title, ['Pair', 'First', 'Second', 'Ratio']);
    const directory = mkdtempSync(join(tmpdir(), 'proclab-bench-'));
    for (const name of names) {
      const { models, size, work } = PAIRS[name];
      const measureCost = (text) => {
        const file = join(directory, 'model.plab');
        writeFileSync(file, text);
        const [baseline, run] = [1, size * scale].map((length) => runProclab(file, { set: { size: length } }));
        return (1e9 * (run.cpu - baseline.cpu)) / work(run, size * scale);
      };
      const costs = repeatCall(rounds, () => models().map(measureCost));
      const [first, second] = [0, 1].map((side) => computeMedian(costs.map((pair) => pair[side])));
      printRow([name, first.toFixed(0), second.toFixed(0), (second / first).toFixed(2)]);
    }
    rmSync(directory, { recursive: true });
  },
};
