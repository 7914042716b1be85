/** Each construct against a workaround that gives the same result without it, with few and with thousands waiting. */
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProclab } from './programs.js';
import { createTablePrinter } from './reporting.js';

const POPULATIONS = [4, 5000];

/** A closed model: `n` jobs repeat `step`, which ends about once in a unit of time. */
const createModel = (declarations, step) => `param n = 4
counter done
${declarations}
process Job {
  loop {
    ${step}
    done += 1
  }
}
start Job times n`;

const THINK = 'hold exponential(1)';
const SERVE = `${THINK}; use R for exponential(1)`;
const USE_ALL = createModel('resource A; resource B', `${THINK}; use all(A, B) for exponential(1)`);
const ACTIVATE_FIRST = 'let member = L.first; remove member; activate member delay 0';
const PROMOTE = (statement) => `resource R
process Chief { loop { hold 1; ${statement} } }
start Chief`;
const ROUTE_LOOP = (route) => `let kind = 1 + done % 3; ${route}`;

/** For each construct: its model, and the workaround. */
const PAIRS = {
  any: [
    createModel('resource Crew[2]', `${THINK}; use any(Crew) as k for exponential(2) * k`),
    createModel(
      'resource Crew[2]; resource Gate capacity 2',
      `${THINK}; seize Gate; let k = if Crew[1].free > 0 then 1 else 2; use Crew[k] for exponential(2) * k; release Gate`,
    ),
  ],
  // Nested requests are equivalent only because no job needs one of the resources alone. B then has no queue of its own.
  'all-nested': [
    USE_ALL,
    createModel(
      'resource A; resource B; var queueB = 0; tally WaitB',
      `${THINK}; let since = time
    queueB += 1; seize A; queueB -= 1; record time - since in WaitB
    use B for exponential(1); release A`,
    ),
  ],
  'all-condition': [
    USE_ALL,
    createModel(
      'resource A; resource B; var queue = 0; tally Delay',
      `${THINK}; let since = time
    queue += 1; wait until A.free > 0 and B.free > 0; queue -= 1; record time - since in Delay
    seize A; use B for exponential(1); release A`,
    ),
  ],
  // The same times, but without the queue length and the waits at B that `all` measures.
  'all-unmeasured': [
    USE_ALL,
    createModel('resource A; resource B', `${THINK}; seize A; use B for exponential(1); release A`),
  ],
  shifts: [
    createModel('resource R capacity [1, 2, 0] per 5', SERVE),
    createModel(
      `param staff = [1, 2, 0]
resource R
process Chief priority 1 { loop { for count in staff { R.capacity = count; hold 5 } } }
start Chief`,
      SERVE,
    ),
  ],
  failures: [
    createModel('resource R fails every 9 for 1', SERVE),
    createModel('resource R\nprocess Fault priority 1 { loop { hold 9; use R preempt for 1 } }\nstart Fault', SERVE),
  ],
  batch: [
    createModel('list L of Job', 'hold exponential(n / 2); batch n / 2 in L'),
    createModel(
      'list L of Job',
      `hold exponential(n / 2)
    put self into L
    if L.size >= n / 2 { while not L.empty { ${ACTIVATE_FIRST} } } else { passivate }`,
    ),
  ],
  take: [
    createModel('list L of Job\nprocess Van { loop { take 2 from L; hold 2 } }\nstart Van', `${THINK}; wait in L`),
    createModel(
      `list L of Job\nprocess Van { loop { wait until L.size >= 2; repeat 2 { ${ACTIVATE_FIRST} }; hold 2 } }\nstart Van`,
      `${THINK}; wait in L`,
    ),
  ],
  requeue: [
    createModel(PROMOTE('requeue R.last priority 1'), `${THINK}; seize R; hold exponential(1); release R`),
    createModel(
      PROMOTE('if R.queue > 0 { interrupt R.last }'),
      `${THINK}; let rank = 0
    loop { seize R priority rank else { rank = 1; continue }; break }
    hold exponential(1); release R`,
    ),
  ],
  pick: [
    createModel('param share = [0.125, 0.5, 0.25, 0.125]; resource R', 'use R for pick(share) / 2'),
    createModel('resource R', 'use R for discrete(1: 0.125, 2: 0.5, 3: 0.25, 4: 0.125) / 2'),
  ],
  ragged: [
    createModel(
      'param route = [[1, 2, 3], [2], [3, 1]]; resource R[3]',
      ROUTE_LOOP('for station in route[kind] { use R[station] for exponential(1.5) }'),
    ),
    createModel(
      'param route = [[1, 2, 3], [2, 0, 0], [3, 1, 0]]; param length = [3, 1, 2]; resource R[3]',
      ROUTE_LOOP('for i in 1..length[kind] { use R[route[kind][i]] for exponential(1.5) }'),
    ),
  ],
};

/** Returns the least CPU seconds of each file, net of start-up. The files run alternately. */
function measureFiles(files, options, rounds) {
  const runFiles = (until) => files.map((file) => runProclab(file, { ...options, until }));
  const findBest = (runs) => files.map((_, i) => Math.min(...runs.map((round) => round[i].cpu)));
  const runs = Array.from({ length: rounds }, () => runFiles(options.until));
  const counts = runs[0].map(({ metrics }) => metrics.done.mean);
  if (new Set(counts).size > 1) throw new Error(`The counter "done" differs in ${files.join(' and ')}: ${counts}`);
  const startUp = Math.min(...findBest([runFiles(1)]));
  return { count: counts[0], seconds: findBest(runs).map((cpu) => cpu - startUp) };
}

export const constructs = {
  names: Object.keys(PAIRS),
  run(names, { rounds, scale }) {
    using directory = mkdtempDisposableSync(join(tmpdir(), 'proclab-bench-'));
    const columns = ['Construct', 'Jobs', 'Construct, ns', 'Workaround, ns', 'Ratio'];
    const printRow = createTablePrinter(
      'Constructs: least CPU time for each step of a job (target: ratio ≤ 1)',
      columns,
    );
    for (const name of names) {
      const files = PAIRS[name].map((text, i) => {
        const file = join(directory.path, `${name}-${i}.plab`);
        writeFileSync(file, text);
        return file;
      });
      for (const n of POPULATIONS) {
        const { count, seconds } = measureFiles(files, { set: { n }, until: Math.ceil(10e6 * scale) }, rounds);
        const nanoseconds = seconds.map((value) => ((1e9 * value) / count).toFixed(0));
        printRow([name, n, ...nanoseconds, (seconds[0] / seconds[1]).toFixed(2)]);
      }
    }
  },
};
