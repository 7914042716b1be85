/** The section that times one system as a GPSS model and as a process model. */
import { resolveBenchPath, runProclab } from './programs.js';
import { computeMedianByKey, createTablePrinter, repeatCall } from './reporting.js';

export const gpss = {
  names: ['gpss-queue'],
  run(_, { rounds, scale }) {
    const size = Math.ceil(20e6 * scale);
    const measureCpu = (file, options) =>
      computeMedianByKey(
        repeatCall(rounds, () => runProclab(resolveBenchPath(file), options)),
        'cpu',
      );
    const printRow = createTablePrinter('GPSS against .plab (target: at most 2)', [
      'Generator',
      'GPSS, CPU s',
      '.plab, CPU s',
      'Ratio',
    ]);
    const plabSeconds = measureCpu('models/queue.plab', { set: { size } });
    for (const [generator, seed] of [
      ['GPSS World', 1],
      ['sfc32', 2],
    ]) {
      const gpssSeconds = measureCpu('models/queue.gps', { start: size, seed });
      printRow([generator, ...[gpssSeconds, plabSeconds, gpssSeconds / plabSeconds].map((value) => value.toFixed(2))]);
    }
  },
};
