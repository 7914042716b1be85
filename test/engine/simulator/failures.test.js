import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { simulateModelText } from '../../support/simulate.js';

const translators = LANGUAGES.map(createTranslator);

// The statement stands on line 2, and runs at time 3.
const getFailure = (statement, declarations = '') =>
  simulateModelText(`process P { hold 3\n${statement}\n}\nstart P\nvar zero = 0; var a = [1, 2]; tally T; resource R capacity 3; list L of process
    process Q { hold 9 }\nprocess W { wait until zero > 0 }\nstart Q as q; start W as w\n${declarations}`).failure;

test.each([
  ['print 1 / zero', 'division-by-zero'],
  ['print 1 % zero', 'division-by-zero'],
  ['print sqrt(zero - 1)', 'not-a-number'],
  ['print ln(zero)', 'number-too-large'],
  ['zero = 10; loop { zero *= zero }', 'number-too-large'],
  ['hold T.mean', 'time-not-a-number'],
  ['hold 1e308 * (zero + 10)', 'infinite-time'],
  ['print a[zero]', 'index-out-of-range'],
  ['print a[zero + 1.5]', 'index-not-whole'],
  ['seize R units zero', 'not-a-count'],
  ['R.capacity = zero - 1', 'not-a-count'],
  ['repeat zero + 0.5 { }', 'not-a-count'],
  ['choose { zero - 1: exit; else: exit }', 'not-a-probability'],
  ['choose { zero: exit; 0.5: exit }', 'probabilities'],
  ['print L.first.number', 'attribute-of-none'],
  ['put q into L; let other: W = L.first', 'wrong-process-type'],
  ['print min(x.number for x in L)', 'extreme-of-nothing'],
  ['assert zero > 0', 'assertion-failed'],
  ['release R', 'release-not-held'],
  ['seize R; release R units 2', 'release-too-many'],
  ['interrupt q', 'interrupt-without-else'],
  ['cancel w', 'process-is-waiting'],
  ['print w.evtime', 'no-event-time'],
  ['put self into L after q', 'not-in-list'],
  ['hold exponential(zero - 1)', 'parameter-negative'],
  ['hold uniform(1, zero)', 'parameter-order'],
  ['print discrete(1: zero, 2: 0.5)', 'discrete-sum'],
  ['wait until 1 / zero > 0', 'division-by-zero'],
  ['while zero == 0 { }', 'loop-without-a-wait'],
])('%s fails with %s, and reports the line and the time', (statement, code) => {
  const failure = getFailure(statement);
  expect(failure).toMatchObject({ code, line: 2, time: 3, process: 'P#1', seed: 1, replication: 1 });
  for (const t of translators)
    expect(t(`runtime:${code}`, failure.params)).toMatch(/^[^{}$]*(\{ … \})?[^{}$]* [^{}$]*$/);
});

test('unbounded recursion fails on the stack limit or the step limit', () => {
  expect(getFailure('print f(zero)', 'function f(n) = f(n + 1) + 1').code).toBe('recursion-too-deep');
  const wide = 'function f(n) = if n > 99 then 0 else f(n + 1) + f(n + 1)';
  expect(getFailure('print f(zero)', wide).code).toBe('loop-without-a-wait');
});

test('unbounded process creation fails on the row limit', () => {
  expect(getFailure('loop { start Q }').code).toBe('too-many-processes');
});

test('an output that divides by zero or reads an undefined metric is undefined', () => {
  const { metrics } = simulateModelText(`
    tally T; counter n
    output ratio = 1 / n
    output larger = max(T.mean, 1)
    output next = ratio + 1
    output guarded = if n > 0 then 1 / n else 7`);
  expect(metrics).toMatchObject({ ratio: NaN, larger: NaN, next: NaN, guarded: 7 });
});

test('the result counts past-time and idle-interrupt warnings by line', () => {
  const { occurrences } = simulateModelText(
    'process P { hold 5\nrepeat 3 { hold 2 - time }\nhold until 1\ninterrupt self }\nstart P',
  );
  expect(occurrences).toEqual([
    { code: 'negative-delay', line: 2, count: 3 },
    { code: 'past-time', line: 3, count: 1 },
    { code: 'idle-interrupt', line: 4, count: 1 },
  ]);
});

test('a run that ends with no events reports the blocked processes and their resources', () => {
  const { stuck } = simulateModelText(`resource A; resource B; var go = false
    process One { seize A; hold 1; seize B }
    process Two { seize B; hold 1; seize A }
    process Idler { wait until go }
    start One; start Two; start Idler times 7`);
  expect(stuck).toEqual([
    { processes: ['One#1'], count: 1, line: 2, resource: 'B' },
    { processes: ['Two#1'], count: 1, line: 3, resource: 'A' },
    { processes: ['Idler#1', 'Idler#2', 'Idler#3', 'Idler#4', 'Idler#5'], count: 7, line: 4, resource: null },
  ]);
});

test.each([
  ['clock-stands-still', 'run until 1\nprocess P { loop { hold 0 } }\nstart P'],
  ['no-end-in-sight', 'process P { loop { hold 1 } }\nstart P'],
])('a non-terminating run fails with %s', (code, text) => {
  expect(simulateModelText(text).failure.code).toBe(code);
});

test('log lines past the limit are counted and discarded', () => {
  const { log, occurrences } = simulateModelText('process P { repeat 100005 { print 1 } }\nstart P');
  expect(log).toHaveLength(100_000);
  expect(occurrences).toEqual([{ code: 'log-cut', line: 1, count: 5 }]);
});
