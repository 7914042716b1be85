/** Typical workloads other than one long run of a simple model. */
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveBenchPath, runProclab, runProclabCommand } from './programs.js';
import { computeMedianByKey, createTablePrinter, repeatCall } from './reporting.js';

const getModelPath = (name) => resolveBenchPath(`models/${name}.plab`);

/** Each function returns its measurements by name. Times are CPU times. */
const WORKLOADS = {
  /** 200 scenarios of 20 replications, against 4000 replications at the middle value. Both are saved. */
  sweep() {
    using directory = mkdtempDisposableSync(join(tmpdir(), 'proclab-bench-'));
    const measureCommand = (command, ...options) =>
      runProclabCommand([
        ...[command, getModelPath('short-runs'), ...options],
        ...['--json', '--threads', '1', '--db', join(directory.path, `${command}.db`)],
      ]).cpu;
    const sweepSeconds = measureCommand('sweep', '--vary', 'service=1..2.99:0.01');
    const runSeconds = measureCommand('run', '--set', 'service=2', '--replications', '4000');
    return { 'sweep over one run (target 1.5)': sweepSeconds / runSeconds };
  },
  'compound-condition'(scale) {
    const [baseline, short, long] = [1, 250_000 * scale, 1e6 * scale].map(
      (until) => runProclab(getModelPath('compound-condition'), { until }).cpu,
    );
    return { 'time at 4 times the horizon (target 4)': (long - baseline) / (short - baseline) };
  },
  coursework(scale) {
    const [baseline, long] = [1, 5e6 * scale].map((until) => runProclab(getModelPath('coursework'), { until }));
    return { 'coursework, million activations/s (target 10)': long.activations / (long.cpu - baseline.cpu) / 1e6 };
  },
  trace(scale) {
    const [baseline, long] = [1, Math.ceil(150_000 * scale)].map((size) =>
      runProclabCommand(['trace', getModelPath('queue'), '--set', `size=${size}`, '--csv']),
    );
    const rowCount = long.stdout.split('\r\n').length - 2;
    return { 'trace --csv, thousand rows/s (target 300)': rowCount / (long.cpu - baseline.cpu) / 1e3 };
  },
};

export const workloads = {
  names: Object.keys(WORKLOADS),
  run(names, { rounds, scale }) {
    const printRow = createTablePrinter('Workloads, by CPU time', ['Measure'.padEnd(46), 'Figure']);
    for (const name of names) {
      const runs = repeatCall(rounds, () => WORKLOADS[name](scale));
      for (const measureName of Object.keys(runs[0]))
        printRow([measureName, computeMedianByKey(runs, measureName).toFixed(2)]);
    }
  },
};
