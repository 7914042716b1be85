/** Tests the coverage of confidence intervals and the false-positive rate of comparisons. */
import { expect, test } from 'vitest';
import { compareRuns } from '../../../engine/experiment/compare/compare.ts';
import { findRunMetric, buildQueueModel, runExperiment } from './runs.js';

const EXPERIMENTS = 1000;
const REPLICATIONS = 10;

/** Returns a function that runs `text` with the seeds 1, 2, 3 and so on. */
function createExperimentRunner(text) {
  let seed = 0;
  return () => ({ id: ++seed, name: '', ...runExperiment(text, { seed }) });
}

const countExperiments = (predicate) => Array.from({ length: EXPERIMENTS }, predicate).filter(Boolean).length;
const MM1 = buildQueueModel({ run: `until 600 warmup 100 replications ${REPLICATIONS}` });

test("the 95 % interval for an M/M/1's utilisation covers the true value in 93–97 % of experiments", () => {
  const next = createExperimentRunner(MM1);
  const covered = countExperiments(() => {
    const { mean, halfWidth } = findRunMetric(next(), 'R.utilization');
    return Math.abs(mean - 0.7) <= halfWidth;
  });
  expect(covered).toBeGreaterThanOrEqual(930);
  expect(covered).toBeLessThanOrEqual(970);
});

test('two equal systems on different seeds get a false headline verdict in at most 7 % of experiments', () => {
  const next = createExperimentRunner(MM1);
  const falsePositiveCount = countExperiments(() => {
    const [{ metrics, method }] = compareRuns([next(), next()]).comparisons;
    expect(method).toBe('welch');
    return metrics.some(({ headline, verdict }) => headline && verdict !== 'unclear');
  });
  expect(falsePositiveCount).toBeLessThanOrEqual(70);
});

test('pairing at least halves the interval of the mean wait, at arrival rate 0.7 and service times 1.0 against 0.95', () => {
  const runWithSeed = (mean, seed) => ({
    id: seed,
    name: '',
    ...runExperiment(
      buildQueueModel({ service: `exponential(${mean})`, run: `until 5000 warmup 200 replications 20 seed ${seed}` }),
    ),
  });
  const compareWaits = (...runs) => compareRuns(runs).comparisons[0].metrics.find(({ name }) => name === 'R.wait.mean');
  const [paired, independent] = [
    compareWaits(runWithSeed(1, 1), runWithSeed(0.95, 1)),
    compareWaits(runWithSeed(1, 1), runWithSeed(0.95, 2)),
  ];
  expect(paired.halfWidth).toBeLessThanOrEqual(independent.halfWidth / 2);
  expect(paired.verdict).toBe('lower');
  const computeMeanWait = (service) => (0.7 * service * service) / (1 - 0.7 * service);
  expect(Math.abs(paired.difference - (computeMeanWait(0.95) - computeMeanWait(1)))).toBeLessThan(
    1.5 * paired.halfWidth,
  );
});
