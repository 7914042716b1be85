/** The sections that time ProcLab alone. */
import { readFileSync, readdirSync } from 'node:fs';
import {
  computeMedian,
  computeMedianByKey,
  formatMegabytes,
  formatMillions,
  createTablePrinter,
  repeatCall,
} from './reporting.js';
import { resolveBenchPath, runProclab } from './programs.js';

const listModelNames = (directory) =>
  readdirSync(resolveBenchPath(directory))
    .filter((name) => name.endsWith('.plab'))
    .map((name) => name.replace('.plab', ''));

/** Returns the median activations per CPU second, net of a `baseline` run of the same model. */
const computeRate = (runs, baseline) =>
  computeMedian(runs.map((run) => (run.activations - baseline.activations) / (run.cpu - baseline.cpu)));

/** Worst cases for the kernel's data structures. Each model makes about `size` activations among `n` processes. */
export const worstCases = {
  names: listModelNames('worst-case'),
  run(names, { rounds, scale }) {
    const populations = [100, 10_000, 100_000];
    const printRow = createTablePrinter('Worst cases: millions of activations for each CPU second', [
      'Model',
      ...populations.map((n) => `n = ${n}`),
    ]);
    for (const name of names) {
      const runModel = (n, size) => runProclab(resolveBenchPath(`worst-case/${name}.plab`), { set: { n, size } });
      const measureRate = (n) =>
        computeRate(
          repeatCall(rounds, () => runModel(n, Math.ceil(10e6 * scale))),
          runModel(n, 1),
        );
      printRow([name, ...populations.map((n) => formatMillions(measureRate(n)))]);
    }
  },
};

/** Returns options that reach `activations`: a longer horizon if the model has one, otherwise more replications. */
function getExtendedRunOptions(file, probe, activations) {
  const factor = Math.ceil(activations / probe.activations);
  const hasHorizon = /^run .*until/m.test(readFileSync(file, 'utf8'));
  return hasHorizon ? { until: probe.end.time * factor, replications: 1 } : { replications: factor };
}

export const labs = {
  names: listModelNames('../cases/labs'),
  run(names, { rounds, scale }) {
    const printRow = createTablePrinter('Labs, lengthened (target: 10)', [
      'Model',
      'Millions of activations',
      'A CPU second',
      'Peak, MB',
    ]);
    for (const name of names) {
      const file = resolveBenchPath(`../cases/labs/${name}.plab`);
      const probe = runProclab(file, { replications: 1 });
      const options = getExtendedRunOptions(file, probe, 50e6 * scale);
      const runs = repeatCall(rounds, () => runProclab(file, options));
      printRow([
        name,
        formatMillions(runs[0].activations),
        formatMillions(computeRate(runs, probe)),
        formatMegabytes(computeMedianByKey(runs, 'peak')),
      ]);
    }
  },
};

const runQueueModel = (size, options) =>
  runProclab(resolveBenchPath('models/queue.plab'), { set: { size: Math.ceil(size) }, ...options });

/** Each function returns its measurements by name. */
const SCALING = {
  horizon(scale) {
    const [baseline, long] = [runQueueModel(4e6 * scale), runQueueModel(40e6 * scale)];
    return {
      'time at 10 times the length': long.seconds / baseline.seconds,
      'memory at 10 times the length': long.peak / baseline.peak,
    };
  },
  threads(scale) {
    const [one, two] = [1, 2].map((threads) => runQueueModel(2e6 * scale, { replications: 40, threads }));
    return { 'speed on two threads': one.wall / two.wall };
  },
  'tiny-replications': () => ({
    'seconds for 10 000 tiny replications': runQueueModel(10, { replications: 10_000 }).wall,
  }),
  'start-up': () => ({ 'seconds for a small model': runQueueModel(100).wall }),
};

export const scaling = {
  names: Object.keys(SCALING),
  run(names, { rounds, scale }) {
    const printRow = createTablePrinter('Scaling, on the queue model', ['Measure'.padEnd(36), 'Figure']);
    for (const name of names) {
      const runs = repeatCall(rounds, () => SCALING[name](scale));
      for (const measureName of Object.keys(runs[0]))
        printRow([measureName, computeMedianByKey(runs, measureName).toFixed(2)]);
    }
  },
};
