import { expect, test } from 'vitest';
import { Execution } from '../../../engine/simulator/execution.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { UNITS } from '../../../engine/debugger/navigation/goals.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { createRandomSource } from '../../reference/generate/random-source.js';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';
import { requireValidModel } from '../../support/simulate.js';
import { END, createBackwardGoal, readCaseText, createForwardGoal, openSession, getViewAt } from './support.js';

/** A short interval and small budget, so that a small model creates many checkpoints and evicts some. */
const DENSE_CHECKPOINTS = { moves: 16, maxBytes: 600_000 };
const MAX_MOVE_COUNT = 30_000;

function runWithoutStepping(model, replication) {
  const { replications, failure } = createSimulator(model).run({ first: replication, count: 1 });
  return failure ?? replications[0];
}

const getOutcome = (execution) => execution.failure ?? execution.result();

/** Yields only the random models that end within `MAX_MOVE_COUNT` moves; some never terminate. */
function* generateShortRuns(first, count) {
  for (const seed of listSeeds(first, count)) {
    const replication = 1 + (seed % 2);
    const text = generateRandomModel(seed, { crowd: seed % 10 === 0 ? 8 : 1 });
    const session = openSession(text, { replication, spacing: DENSE_CHECKPOINTS });
    session.go({ kind: 'move', move: MAX_MOVE_COUNT });
    if (session.run.execution.isOver) yield { text, replication, session, dice: createRandomSource(seed) };
  }
}

test('a stepped run, with steps back mixed in, ends with exactly the results of the plain run', () => {
  let runs = 0;
  for (const { text, replication, session, dice: random } of generateShortRuns(7e6, 60)) {
    const length = session.stepper.position;
    const seen = new Map();
    session.go({ kind: 'move', move: 0 });
    for (let step = 0; step < 25; step++) {
      const by = random.pick(UNITS);
      const goal = random.pick([
        createForwardGoal(by),
        createForwardGoal(by),
        createBackwardGoal(by),
        { kind: 'move', move: random.int(0, length) },
      ]);
      const view = getViewAt(session, goal);
      expect(view, text).toEqual(seen.get(view.moment.move) ?? view);
      seen.set(view.moment.move, view);
    }
    session.go(END);
    expect(getOutcome(session.run.execution), text).toEqual(runWithoutStepping(session.run.model, replication));
    expect(session.stepper.checkpoints.bytes).toBeLessThanOrEqual(DENSE_CHECKPOINTS.maxBytes);
    runs++;
  }
  expect(runs).toBeGreaterThan(45);
});

test('for a large state with sparse checkpoints, one is saved shortly before the seek target', () => {
  const text = 'run until 1000\nprocess P { loop { hold exponential(1) } }\nstart P times 20000';
  const { stepper } = new Session(requireValidModel(text), { text }, { moves: 100, maxBytes: 1e8 });
  stepper.seek(5050);
  expect(stepper.checkpoints.findLatest(() => true).moves).toBe(4900);
});

test('a run resumed from a snapshot, in another kernel, ends the same', () => {
  for (const { text, replication, session, dice: random } of generateShortRuns(8e6, 60)) {
    const { execution, model } = session.run;
    const expected = getOutcome(execution);
    session.go({ kind: 'move', move: random.int(0, execution.moves) });
    if (execution.failure) continue;
    const resumed = new Execution(model, replication);
    resumed.restore(execution.checkpoint());
    const printedBefore = resumed.kernel.traceState.lines;
    resumed.moveTo(Infinity);
    const trimLog = ({ log, ...rest }) => ({ ...rest, log: log.slice(printedBefore) });
    expect(trimLog(getOutcome(resumed)), text).toEqual(trimLog(expected));
  }
});

test.each(UNITS)('stepping back by %s visits the moments of stepping forward, even when always interrupted', (by) => {
  const session = openSession(readCaseText('ordering/mixed-01'), { spacing: DENSE_CHECKPOINTS });
  const collectMoves = (goal, isFinished) => {
    const moves = [session.moment.move];
    while (!isFinished()) {
      while (!session.go(goal, [], () => true).finished);
      moves.push(session.moment.move);
    }
    return moves;
  };
  const forwardMoves = collectMoves(createForwardGoal(by), () => session.run.execution.isOver);
  expect(forwardMoves.length).toBeGreaterThan(4);
  expect(collectMoves(createBackwardGoal(by), () => session.moment.move === 0)).toEqual(forwardMoves.toReversed());
});

const CLOCK = `run until 100
var n = 0
process Tick { loop { hold 10; n += 1 } }
process Tock { hold 25 }
start Tick
start Tock`;

test('running to a time stops as the clock reaches or passes it, forward or back', () => {
  const session = openSession(CLOCK);
  const seekToTime = (value) => getViewAt(session, { kind: 'time', value }).moment;
  expect([70, 21, 25, 0, 1000].map(seekToTime).map(({ time, point }) => `${time} ${point}`)).toEqual([
    '70 instant',
    '25 instant',
    '25 instant',
    '0 start',
    '100 end',
  ]);
});

test.each([
  [{ kind: 'step', from: CLOCK.indexOf('n += 1') }, [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]],
  [{ kind: 'process', name: 'tock' }, [0, 25]],
  [{ kind: 'process', name: 'Tock#2' }, []],
  [{ kind: 'condition', expression: 'n % 4 == 3' }, [30, 70]],
  [{ kind: 'time', every: 45 }, [50, 90]],
])('the breakpoint %j stops the run both ways', (breakpoint, times) => {
  const session = openSession(CLOCK, { spacing: DENSE_CHECKPOINTS });
  session.expressions.prepare(['n % 4 == 3']);
  const collectStopTimes = (goal) => {
    const found = [];
    while (session.go(goal, [breakpoint]).hit === 0) found.push(session.moment.time);
    return found;
  };
  expect(collectStopTimes(createForwardGoal('breakpoint'))).toEqual(times);
  expect(collectStopTimes(createBackwardGoal('breakpoint'))).toEqual(times.toReversed());
});

test('a net pauses after every so many firings', () => {
  const session = openSession('run until 10\nplace P queue\ntransition T type T to P delay 1');
  const times = [];
  while (session.go(createForwardGoal('breakpoint'), [{ kind: 'firings', every: 4 }]).hit === 0)
    times.push(session.moment.time);
  expect(times).toEqual([4, 8]);
});

test('a failure is a separate position that shows the failing statement and is reproducible after a step back', () => {
  const session = openSession('var x = 0\nprocess P { hold 2; x = 1 / x }\nstart P');
  const failed = getViewAt(session, END);
  expect(failed).toMatchObject({
    moment: { point: 'failed', time: 2 },
    failure: { code: 'division-by-zero' },
    running: { name: 'P#1', next: { text: 'x = 1 / x' } },
  });
  expect(getViewAt(session, createBackwardGoal('statement'))).toMatchObject({
    moment: { point: 'statement' },
    failure: null,
  });
  expect(getViewAt(session, createForwardGoal('instant'))).toEqual(failed);
});

test('a run that exceeds kernel capacity reports each activation once, and steps back across the resize', () => {
  const session = openSession(`process Crowd { passivate }
process Maker { repeat 40 { repeat 1000 { start Crowd }; hold 1 } }
start Maker`);
  const view = getViewAt(session, END, { pages: { processes: 799 } });
  expect(view.processes).toMatchObject({ first: 39_950, total: 40_000 });
  expect(view.processes.rows.at(-1).name).toBe('Crowd#40000');
  expect(getViewAt(session, { kind: 'time', value: 3 }).processes.total).toBe(3001);

  let created = 0;
  new Execution(session.run.model, 1, {}, { happened: (what) => (created += what === 'created') })
    .start()
    .moveTo(Infinity);
  expect(created).toBe(40_001);
});

test('watches read the state and reject expressions with side effects', () => {
  const session = openSession(CLOCK);
  const texts = ['n * 2 + time', '1 / (n - 3)', 'n > 2', 'random()', 'm', 'n +'];
  session.expressions.prepare(texts);
  session.go({ kind: 'time', value: 35 });
  expect(texts.map((text) => session.expressions.read(text))).toEqual([46, null, true, null, null, null]);
  expect(texts.map((text) => session.expressions.getError(text) !== null)).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(session.expressions.getError(texts[0], 'bool').key).toBe('stepping:mistake.not-a-condition');
});
