/**
 * Runs each model on both simulators alternately. A round's rate is work per CPU time, net of the same model at size 1,
 * which excludes start-up and process creation on both sides.
 */
import {
  computeMedian,
  computeMedianByKey,
  formatMegabytes,
  formatMillions,
  createTablePrinter,
  repeatCall,
} from './reporting.js';
import { resolveBenchPath, runProclab, runSimpy } from './programs.js';

const createHoldBenchmark = (n, target) => ({
  name: `hold-${n}`,
  model: 'hold',
  n,
  sizes: [40e6, 1.5e6],
  target,
  result: ({ activations }) => ({ work: activations - n }),
});

const createCrowdBenchmark = (n) => ({
  name: `crowd-${n}`,
  model: 'crowd',
  n,
  sizes: [10e6, 0.6e6],
  result: ({ activations }) => ({ work: Math.floor((activations - n) / 2) }),
});

/** `sizes` are for ProcLab and SimPy; `result` converts ProcLab's output to the format of the SimPy models. */
const BENCHMARKS = [
  {
    name: 'queue',
    model: 'queue',
    sizes: [20e6, 0.4e6],
    target: 70,
    result: ({ metrics }) => ({ work: metrics['Customer.finished'].mean, wait: metrics['Server.wait.mean'].mean }),
  },
  createHoldBenchmark(100, 28),
  createHoldBenchmark(10_000, 25),
  createHoldBenchmark(1_000_000, 20),
  {
    name: 'ties',
    model: 'ties',
    sizes: [40e6, 1.5e6],
    target: 66,
    result: (run) => ({ work: run.activations - 10_001 }),
  },
  {
    name: 'conditions',
    model: 'conditions',
    sizes: [20e6, 0.8e6],
    target: 38,
    result: ({ activations }) => ({ work: (activations - 1001) / 2 }),
  },
  createCrowdBenchmark(100),
  createCrowdBenchmark(10_000),
];

/**
 * Every model does `size` units of work on average, with at most Poisson variance; `ties` may omit its last instant. An
 * M/M/1 queue at load 0.9 has a mean wait of 9, whose estimate has a variance of about 36 000 / size.
 */
function verifyResult(simulator, { name, model }, size, result) {
  const isWorkCorrect = Math.abs(result.work - size) <= 5 * Math.sqrt(size) + (model === 'ties' ? 5000 : 0);
  const isWaitCorrect = model !== 'queue' || Math.abs(result.wait - 9) <= 5 * Math.sqrt(36_000 / size);
  if (isWorkCorrect && isWaitCorrect) return result;
  throw new Error(`${simulator} is wrong on ${name} of size ${size}: work ${result.work}, mean wait ${result.wait}`);
}

const SIMULATORS = {
  ProcLab({ model, n, result }, size) {
    const run = runProclab(resolveBenchPath(`models/${model}.plab`), { set: n ? { size, n } : { size } });
    return { ...result(run), cpu: run.cpu, peak: run.peak };
  },
  SimPy: ({ model, n }, size) => runSimpy(model, { size, n }),
};

function measureBenchmark(benchmark, { rounds, scale }) {
  const runRound = () =>
    Object.entries(SIMULATORS).map(([simulator, run], side) => {
      const size = Math.ceil(benchmark.sizes[side] * scale);
      const baseline = run(benchmark, 1);
      const { work, cpu, peak } = verifyResult(simulator, benchmark, size, run(benchmark, size));
      return { rate: (work - baseline.work) / (cpu - baseline.cpu), peak };
    });
  const results = repeatCall(rounds, runRound);
  const [ours, theirs] = [0, 1].map((side) => {
    const runs = results.map((pair) => pair[side]);
    return { rate: computeMedianByKey(runs, 'rate'), peak: computeMedianByKey(runs, 'peak') };
  });
  return { ours, theirs, ratio: computeMedian(results.map(([a, b]) => a.rate / b.rate)) };
}

function printDerived(results) {
  const [few, many, small, large] = ['hold-10000', 'hold-1000000', 'crowd-100', 'crowd-10000'].map(
    (name) => results[name],
  );
  if (few && many) {
    const getBytesPerProcess = (side) => Math.round((many[side].peak - few[side].peak) / 990_000);
    console.log(
      `\nEach further process takes ${getBytesPerProcess('ours')} bytes (target: 100; SimPy: ${getBytesPerProcess('theirs')}).`,
    );
  }
  if (small && large) {
    const ratio = (small.ours.rate / large.ours.rate).toFixed(2);
    console.log(`\nA turn in a crowd of 10 000 costs ${ratio} times one in a crowd of 100 (target: 1.5).`);
  }
}

export const sideBySide = {
  names: BENCHMARKS.map(({ name }) => name),
  run(names, options) {
    const columns = ['Model', 'ProcLab', 'SimPy', 'Ratio', 'Target', 'ProcLab, MB', 'SimPy, MB'];
    const printRow = createTablePrinter('Millions of units of work for each CPU second, and peak memory', columns);
    const results = {};
    for (const benchmark of BENCHMARKS.filter(({ name }) => names.includes(name))) {
      const { ours, theirs, ratio } = (results[benchmark.name] = measureBenchmark(benchmark, options));
      const speed = [formatMillions(ours.rate), formatMillions(theirs.rate), `${ratio.toFixed(1)}×`];
      const target = benchmark.target ? `${benchmark.target}×` : '';
      printRow([benchmark.name, ...speed, target, formatMegabytes(ours.peak), formatMegabytes(theirs.peak)]);
    }
    printDerived(results);
  },
};
