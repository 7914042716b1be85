import { expect, test } from 'vitest';
import { Execution } from '../../../engine/simulator/execution.ts';
import { requireValidModel, simulateModelText } from '../../support/simulate.js';

function countUsedRows(text) {
  const execution = new Execution(requireValidModel(text)).start();
  execution.moveTo(Infinity);
  expect(execution.failure).toBeNull();
  return execution.kernel.rowCounts.used;
}

test.each([
  ['customers that nobody refers to', 'resource R\nprocess P { use R for 0.5 }\nsource S every 1 { start P }'],
  ['the latest of many', 'var last: P\nprocess P { hold 2 }\nsource S every 1 { last = start P }'],
  [
    'pairs that refer to each other',
    'process P { let mate: P = none; hold 2 }\nsource S every 1 { let a = start P; let b = start P(); a.mate = b; b.mate = a }',
  ],
  [
    'loops over a list that are left early',
    'list L of P\nprocess P { put self into L; hold 5; for q in L { hold 0.1; if q != self { exit } } }\nsource S every 1 { start P }',
  ],
  [
    'a condition on one variable that changes and one that does not',
    'var x = 0\nvar y = 0\nprocess P { wait until x < 0 or y > 0 }\nstart P\nsource S every 1 { x += 1 }',
  ],
  [
    'tokens with draws kept for them',
    'place A queue\nplace B\nplace C\ntransition Make type T to A delay 1\ntransition Sort type X from A to B if chance(0.5), C\ntransition Leave type Y from B, C',
  ],
])('%s use a bounded number of rows in a long run', (_, model) => {
  expect(countUsedRows(`run until 30000\n${model}`)).toBeLessThan(3000);
});

test('a terminated process stays readable through a reference chain across garbage collections', () => {
  const { log } = simulateModelText(`
    var newest: Link
    process Link(older: Link, value) { }
    process Noise { let me = self }
    process Main {
      for i in 1..20000 { newest = start Link(newest, i); start Noise; start Noise; hold 1 }
      let total = 0
      let link = newest
      while link != none { total += link.value; link = link.older }
      print total
    }
    start Main`);
  expect(log).toEqual([String((20000 * 20001) / 2)]);
});

test('a run that exceeds its initial capacity reports each line and observation once', () => {
  const { log, metrics, observed } = simulateModelText(`
    tally T
    process P { hold 1e6 }
    process Main { print "begun"; for i in 1..100000 { start P; record i in T } }
    start Main`);
  expect(log).toEqual(['begun']);
  expect(metrics['P.live.max']).toBe(100000);
  expect(observed.T.sketch.counts.reduce((a, b) => a + b)).toBe(100000);
});

test('a queue that grows through several capacity increases keeps its order, log and metrics', () => {
  const { log, metrics, occurrences } = simulateModelText(`
    run until 300000
    resource Desk
    var served = 0
    process Job { hold 0 - time; use Desk for 30; served += 1; assert served == self.number }
    source Door every 1 { start Job; if time % 100000 == 0 { print time } }`);
  expect(log).toEqual(['100000', '200000', '300000']);
  expect(metrics).toMatchObject({ served: 9999, 'Job.live.max': 300000 - 9999 });
  expect(occurrences).toEqual([{ code: 'negative-delay', line: 5, count: 300000 }]);
});

test('a sample that spans hundreds of binary exponents exceeds its page capacity without losing observations', () => {
  const { observed } = simulateModelText(`
    tally T
    process Main { for i in -60..60 { record 2 ^ i in T; record -(2 ^ i) in T } }
    start Main`);
  const powers = Array.from({ length: 121 }, (_, i) => 2 ** (i - 60));
  expect(observed.T.sketch.values).toEqual([...powers.map((x) => -x).reverse(), ...powers]);
});

test('deferred row reuse preserves the order of a long queue', () => {
  // 100 000 wait throughout, and each is served for 1 when those ahead have been.
  const { metrics } = simulateModelText(`
    run until 600000
    resource Desk
    var served = 0
    process Job { use Desk for 1; served += 1; assert served == self.number; start Job }
    start Job times 100000`);
  expect(metrics).toMatchObject({ served: 600000, 'Job.life.max': 100000, 'Desk.wait.max': 99999 });
});
