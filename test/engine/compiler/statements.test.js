import { expect, test } from 'vitest';
import { simulateModelText } from '../../support/simulate.js';

test('a wait in a procedure suspends its caller, and return exits only the procedure', () => {
  const { log } = simulateModelText(`
    procedure Visit(minutes) { hold minutes; if minutes > 2 { return }; print self, "early", time }
    process Guest { Visit(1); Visit(3); print self, "home", time }
    start Guest`);
  expect(log).toEqual(['Guest#1 early 1', 'Guest#1 home 4']);
});

test('a source activates at the listed times, and tick records the intervals', () => {
  const { log, metrics } = simulateModelText('tally Gap\nsource S at [1, 4, 4, 10] { print time; tick Gap }');
  expect(log).toEqual(['1', '4', '4', '10']);
  expect(metrics).toMatchObject({ 'Gap.count': 3, 'Gap.sum': 9, 'Gap.min': 0, 'Gap.max': 6 });
});

test('a piecewise-constant arrival rate gives each period its Poisson count', () => {
  const { metrics } = simulateModelText(`
    run until 30000
    counter seen[3]
    source S rate [2, 0, 0.5] per 10 { seen[floor(time / 10) % 3 + 1] += 1 }`);
  expect(Math.abs(metrics['seen[1]'] - 20000)).toBeLessThan(4 * Math.sqrt(20000));
  expect(metrics['seen[2]']).toBe(0);
  expect(Math.abs(metrics['seen[3]'] - 5000)).toBeLessThan(4 * Math.sqrt(5000));
});

test('a request gets the lowest free unit, and each unit has separate statistics', () => {
  const { log, metrics } = simulateModelText(`
    run until 10
    resource Desk capacity 2
    process Job { seize Desk; print time, Desk.unit; hold 2 * Desk.unit }
    start Job times 3; start Job at 5`);
  expect(log).toEqual(['0 1', '0 2', '2 1', '5 1']);
  expect(metrics).toMatchObject({
    'Desk.unit[1].utilization': 0.6,
    'Desk.unit[1].entries': 3,
    'Desk.unit[2].utilization': 0.4,
  });
});

test('an else block preserves its outcome after a nested wait fails', () => {
  const { log } = simulateModelText(`
    resource R queue 2
    procedure Rest() { wait until false timeout 0 else { } }
    process Guest(patience) {
      seize R timeout patience else { Rest(); print self, refused, timedOut, interrupted, remaining; exit }
      hold 9 else { print self, preempted, remaining }
    }
    process Boss priority 1 { interrupt third; hold 1; use R preempt for 1 else { exit } }
    start Guest(1); start Guest(1); start Guest(5) as third; start Guest(7); start Boss at 2`);
  expect(log).toEqual([
    'Guest#4 true false false 7',
    'Guest#2 false true false 0',
    'Guest#3 false false true 3',
    'Guest#1 true 6',
  ]);
});

test('aggregates iterate over lists, resources and ranges, and trigger re-evaluation of a condition', () => {
  const { log } = simulateModelText(`
    resource Lane[3] capacity [1, 2, 3]
    list Load of Box
    process Box(weight) { wait in Load }
    process Truck {
      wait until sum(b.weight for b in Load) >= 6
      print time, max(b.weight for b in Load), count(b.weight > 1 for b in Load), sum(r.free for r in Lane), min(i * i for i in -2..2)
      clear Load
      print Load.size
    }
    start Truck
    source S every 1 limit 4 { start Box(time) }`);
  expect(log).toEqual(['3 3 2 6 0', '0']);
});

test('nextev traverses the scheduled processes in order', () => {
  const { log } = simulateModelText(`
    process Job { }
    process Main { let p: process = self.nextev; while p != none { print p, p.evtime; p = p.nextev } }
    start Job at 7; start Job at 3; start Job at 3 priority 1; start Main`);
  expect(log).toEqual(['Job#3 3', 'Job#2 3', 'Job#1 7']);
});

test('a body that exceeds the function length limit jumps between partitions', () => {
  const steps = Array.from(
    { length: 600 },
    (_, i) => `if total % 2 == ${i % 2} { hold 1; total += 1 } else { total -= 1000 }`,
  );
  const { metrics, end } = simulateModelText(
    `var total = 0\nprocess P { repeat 3 {\n${steps.join('\n')}\n} }\nstart P`,
  );
  expect([metrics.total, end.time]).toEqual([1800, 1800]);
});

test('restoring a unit to a preempted holder does not count as an entry', () => {
  const { metrics } = simulateModelText(`
    resource Desk numbered
    process Job(rank) priority rank { use Desk preempt for 2 }
    start Job(0); start Job(1) at 1`);
  expect(metrics).toMatchObject({ 'Desk.entries': 2, 'Desk.unit[1].entries': 2 });
});

test('a preempting process gets the preempted unit even if a lower-numbered unit is unavailable', () => {
  const { log } = simulateModelText(`resource Clerk capacity 2 numbered
    process Brief { use Clerk for 1; Clerk.capacity = 1 }
    process Long { use Clerk for 9 }
    process Urgent priority 1 { seize Clerk preempt; print Clerk.unit; release Clerk }
    start Brief; start Long; start Urgent at 2`);
  expect(log).toEqual(['2']);
});
