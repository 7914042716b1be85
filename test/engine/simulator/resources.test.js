import { describe, expect, test } from 'vitest';
import { simulateModelText } from '../../support/simulate.js';
import { findRunMetric, listNoticeCodes, runExperiment } from '../experiment/runs.js';

const simulateLines = (...lines) => simulateModelText(lines.join('\n'));
const JOB = 'process Job(d) { use R for d; print time, self }';

describe('shifts', () => {
  test('a holder keeps its unit past the end of a shift, and the overtime counts as offered', () => {
    const { log, metrics } = simulateLines(
      'run until 10; resource R capacity [1, 0] per 5',
      JOB,
      'start Job(7) times 2',
    );
    expect(log).toEqual(['7 Job#1']);
    expect(metrics['R.utilization']).toBe(1);
  });

  test.each([
    ['A', 'B'],
    ['B', 'A'],
  ])('simultaneous changes do not depend on declaring %s before %s', (...names) => {
    const declareResources = (cycles) => names.map((name) => `resource ${name} capacity ${cycles[name]} per 5`);
    const user = (group) => `run until 20\nprocess P { use ${group} for 1; print time, A.entries }\nstart P`;
    expect(simulateLines(...declareResources({ A: '[0, 1]', B: '[0, 1]' }), user('any(B, A)')).log).toEqual(['6 0']);
    expect(simulateLines(...declareResources({ A: '[0, 1]', B: '[1, 0]' }), user('all(A, B)')).log).toEqual([]);
  });

  test('a matrix gives each cell its own cycle', () => {
    const process = 'process P(i) { use R[i] for 1; print time, i }\nstart P(1); start P(2)';
    expect(simulateLines('resource R[2] capacity [[0, 0, 1], [0, 1, 0]] per 5', process).log).toEqual(['6 2', '11 1']);
  });

  test('without a horizon, the run ends when no shift can serve anyone', () => {
    const { end, stuck } = simulateLines(
      'resource R capacity [0, 1] per 5; process P(n) { use R units n for 1 }',
      'start P(1); start P(2)',
    );
    expect(end).toEqual({ time: 6, reason: 'exhausted' });
    expect(stuck).toMatchObject([{ processes: ['P#2'], resource: 'R' }]);
  });

  test('a drain waits for the next shift, and no longer', () => {
    const model = 'run until 4 drain; resource R capacity [0, 1] per 50 fails every 70 for 1';
    expect(simulateLines(model, JOB, 'source S at [1] { start Job(2) }').end).toEqual({ time: 52, reason: 'drained' });
  });
});

describe('failures', () => {
  test('busy time accumulates over jobs, and idle time does not count', () => {
    const { log, metrics } = simulateLines(
      'resource R fails every 4 busy for 2',
      JOB,
      'start Job(3); start Job(3) at 10',
    );
    expect(log).toEqual(['3 Job#1', '15 Job#2']);
    expect(metrics).toMatchObject({ 'R.failures': 1, 'R.queue.max': 0, 'R.preempted': 0, 'R.hold.max': 5 });
  });

  test('a holder waits for its own unit, although another is free', () => {
    expect(simulateLines('resource R capacity 2 fails every 4 busy for 2', JOB, 'start Job(5)').log).toEqual([
      '7 Job#1',
    ]);
  });

  test('a hold with an else loses the unit', () => {
    const process = 'process P { seize R; hold 10 else { print time, preempted, remaining, R.down, R.busy, R.free } }';
    expect(simulateLines('resource R fails every 4 for 2', process, 'start P').log).toEqual(['4 true 6 1 0 0']);
  });

  test('a job that ends at the failure completes, and the next waits for the repair', () => {
    const { log } = simulateLines('resource R fails every 4 for 2', JOB, 'start Job(4); start Job(1)');
    expect(log).toEqual(['4 Job#1', '7 Job#2']);
  });

  test('a stop condition on failures keeps a run without processes going', () => {
    const { end } = simulateLines('resource R fails every 4 for 2', 'stop when R.failures == 3');
    expect(end).toEqual({ time: 16, reason: 'stopped' });
  });

  test('M/M/1 with failures in busy time has the mean wait of M/G/1 with the completion time', () => {
    const run = runExperiment(`run until 50000 warmup 500 replications 12
      resource R fails every exponential(10) busy for exponential(2)
      process Job { use R for exponential(1) }
      source S rate 0.5 { start Job }`);
    // E[C] = 1.2 and E[C²] = 2 · 1.2² + 0.1 · 8 = 3.68, so the wait is 0.5 · 3.68 / (2 · 0.4).
    for (const [name, expected] of Object.entries({
      'R.wait.mean': 2.3,
      'R.availability': 0.9,
      'R.utilization': 0.5,
    })) {
      const { mean, halfWidth } = findRunMetric(run, name);
      expect(Math.abs(mean - expected), name).toBeLessThan(2 * halfWidth);
    }
  });
});

describe('requests', () => {
  test('any is refused only when every queue is full, and then its index is 0', () => {
    const process = 'process P { use any(A, B) as k for 2 else { print time, "refused", k; exit }; print time, k }';
    const { log } = simulateLines('resource A queue 0; resource B queue 1', process, 'start P times 4');
    expect(log).toEqual(['0 refused 0', '2 1', '2 2', '4 2']);
  });

  test('a request priority does not outlast its request', () => {
    const { log } = simulateLines(
      'resource R; process P(p) { use R priority p for 1; print self, self.priority }',
      'start P(0); start P(0); start P(5)',
    );
    expect(log).toEqual(['P#1 0', 'P#3 0', 'P#2 0']);
  });

  test('a moved request keeps its age, and its use releases the new resource', () => {
    const { log, metrics } = simulateLines(
      'resource R[2]; process P(i, d) { use R[i] for d; print time, self }',
      'process Mover { requeue R[1].last to R[2] }',
      'start P(1, 9); start P(2, 4); start P(1, 1) at 1; start P(2, 1) at 2; start Mover at 3',
    );
    expect(log).toEqual(['4 P#2', '5 P#3', '6 P#4', '9 P#1']);
    expect(metrics).toMatchObject({ 'R[2].wait.sum': 6, 'R[1].reneged': 0, 'R[1].entries': 1 });
  });

  test.each([
    ['resource-repeated', 'process P(i) { seize all(R[1], R[i]) }; start P(1)'],
    ['requeue-of-group', 'process P { use all(R) for 1; requeue R[1].last to R[2] }; start P times 3'],
    ['release-not-held', 'process P { release any(R) }; start P'],
  ])('%s is a runtime error', (code, text) => expect(simulateLines('resource R[2]', text).failure.code).toBe(code));
});

describe('deadlock', () => {
  const findDeadlock = (...lines) =>
    simulateLines('run until 50; process T { loop { hold 7 } }; start T', ...lines).deadlock;
  const createCrossing = (request, resources = 'resource A; resource B; resource C') =>
    `${resources}\nprocess P { seize A; hold 2; seize B }\nprocess Q { seize B; hold 3; seize ${request} }\nstart P; start Q as q`;

  test('a holder behind a request for all that needs its resource', () => {
    const deadlock = findDeadlock(
      'resource A; resource B; process H { seize B; hold 2; seize A }; process W { seize all(A, B) }',
      'start H; start W at 1',
    );
    expect(deadlock).toMatchObject({ time: 2, processes: ['H#1', 'W#1'] });
  });

  test.each([
    ['any of locked resources', createCrossing('any(A, B)')],
    ['all with one locked resource', createCrossing('all(C, A)')],
    ['resources that fail', createCrossing('A', 'resource A fails every 9 for 90; resource B')],
  ])('is found with %s', (_, text) => expect(findDeadlock(text)).toMatchObject({ time: 3, processes: ['P#1', 'Q#1'] }));

  test.each([
    ['any with a busy alternative', `${createCrossing('any(A, C)')}\nprocess U { use C for 99 }; start U`],
    ['a later, larger shift', createCrossing('A', 'resource A capacity [1, 2] per 60; resource B')],
    ['a later requeue', `${createCrossing('A')}\nprocess M { hold 60; requeue q to C }; start M`],
    ['a holder that waits for a repair', `resource R fails every 1 for 99\n${JOB}\nstart Job(5) times 2`],
  ])('is not reported with %s', (_, text) => expect(findDeadlock(text)).toBeNull());
});

test.each([
  ['fails every 40 for 10', 0.85, true],
  ['fails every 40 for 10', 0.75, false],
  ['capacity [0, 4] per 50', 2.6, true],
  ['capacity [0, 4] per 50', 1.9, false],
])('a resource with `%s` under a load of %d: overload is %s', (clauses, rate, isOverloaded) => {
  const { result } = runExperiment(`run until 3000 replications 4; resource R ${clauses}
    process Job { use R for exponential(1) }; source S rate ${rate} { start Job }`);
  expect(listNoticeCodes(result.warnings).includes('overload')).toBe(isOverloaded);
  expect(result.metrics.some(({ theory }) => theory !== undefined)).toBe(false);
});
