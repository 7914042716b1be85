import { describe, expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { findFirstConflicts } from '../../../engine/debugger/conflicts.ts';
import { findDivergence } from '../../../engine/debugger/divergence.ts';
import { createPracticeRound } from '../../../engine/debugger/practice.ts';
import { buildHandTable } from '../../../engine/debugger/trace/trace-table.ts';
import { formatHandTable } from '../../../engine/report/stepping/hand-table.ts';
import { recordTracks } from '../../../engine/debugger/tracks/record-tracks.ts';
import { renderTracksSvg } from '../../../engine/graphics/tracks/svg.ts';
import { TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';
import { END, readCaseText, createForwardGoal, getRowNames, openSession, getViewAt, formatter } from './support.js';

function explainConflicts(text) {
  const session = openSession(text);
  const sentences = [];
  for (
    let view = getViewAt(session, createForwardGoal('conflict'));
    view.running;
    view = getViewAt(session, createForwardGoal('conflict'))
  ) {
    sentences.push(formatter.formatExplanation(view.explanation));
  }
  return sentences;
}

describe('selection explanations', () => {
  test('orders by priority, then by scheduling order', () => {
    expect(explainConflicts(readCaseText('ordering/priorities'))).toEqual([
      'Job#2 goes before Job#1: priority 3 against 1.',
      'Job#5 goes before Job#1: priority 9 against 1.',
      'Job#1 goes before Job#3: equal priority, scheduled earlier.',
      'Job#3 goes before Job#4: equal priority, scheduled earlier.',
    ]);
  });

  test('a passive event goes first unless it is outranked', () => {
    expect(explainConflicts(readCaseText('ordering/passive-before-active'))).toEqual([
      'Opener#1 goes before Other#2: priority 2 against 1.',
      'Other#2 goes before Waiter#1, whose condition holds: priority 1 against 0.',
      'Waiter#1 goes before Other#1: its condition “open” holds, and at equal priority a passive event goes first.',
    ]);
  });

  test.each([
    ['input flows go first', 'process P { hold 1 }\nstart P\nsource S every 1 limit 1 {}'],
    [
      'timeouts go last',
      'var x = false\nprocess W { wait until x timeout 1 else {} }\nprocess P {}\nstart W\nstart P at 1',
    ],
    ['rank of handed control', 'process Q {}\nprocess P { activate new Q }\nstart P'],
    ['scheduled with “prior”', 'process Q {}\nprocess P { activate new Q at 1; activate new Q at 1 prior }\nstart P'],
    ['“before” or “after”', 'process Q {}\nprocess P { let q = start Q at 1; activate new Q before q }\nstart P'],
    [
      'has waited longer',
      'var x = 0\nprocess W(n) { wait until x >= n }\nprocess P { x = 5 }\nstart W(9)\nstart W(2)\nstart W(1)\nstart P at 1',
    ],
  ])('%s', (phrase, text) => {
    expect(explainConflicts(text).at(-1)).toContain(phrase);
  });
});

test('each waiting process reports its wait reason, queue position and next statement', () => {
  const session = openSession(`resource R
list L of Sleeper
var open = false
process User { seize R timeout 50 else { exit }; hold 10; release R }
process Boss priority 1 { use R preempt for 5 }
process Sleeper { wait in L; print 1 }
process Waiter { wait until open }
start User times 3
start Sleeper
start Waiter
start Boss at 4
start Boss at 7`);
  const { processes, resources, scheduled } = getViewAt(session, { kind: 'time', value: 7 });
  expect(
    processes.rows.map((row) => [
      row.name,
      formatter.formatState(row),
      formatter.formatWaitReasons(row),
      row.next?.text,
    ]),
  ).toEqual([
    ['User#1', 'displaced', '6 of its hold is left; first for R, which Boss#1 holds', 'release R'],
    ['User#2', 'queueing', 'no. 2 for R, behind User#1; gives up at 50', 'hold 10'],
    ['User#3', 'queueing', 'no. 3 for R, behind User#2; gives up at 50', 'hold 10'],
    ['Boss#1', 'holding', 'until 9', undefined],
    ['Boss#2', 'scheduled', 'due now', 'use R preempt for 5'],
    ['Sleeper#1', 'passive', 'in L, until it is activated', 'print 1'],
    ['Waiter#1', 'waiting', 'until open', undefined],
  ]);
  expect(resources.rows[0]).toMatchObject({ busy: 1, queue: { rows: ['User#1', 'User#2', 'User#3'] } });
  expect(scheduled.rows.map(({ event }) => event)).toEqual(['hold', 'timeout', 'timeout']);
});

test('random models produce localized explanations, tracks and practice questions', () => {
  const ukrainian = new TraceFormatter(createTranslator('uk'), 'uk');
  for (const seed of listSeeds(10e6, 30)) {
    const text = generateRandomModel(seed);
    const session = openSession(text);
    const outputs = [renderTracksSvg(recordTracks(session.run, 100), ukrainian).svg.replace(/ xmlns=".*?"/, '')];
    outputs.push(...formatHandTable(buildHandTable(session, { count: 10 }), ukrainian).rows.flat());
    for (const { answer, names, times, tables } of createPracticeRound(session, 0, 25).questions) {
      expect(names, text).toEqual(expect.arrayContaining(answer.order.map(({ name }) => name)));
      expect(times, text).toContain(answer.time);
      outputs.push(...answer.order.map(({ reason }) => ukrainian.formatExplanation(reason)));
      outputs.push(...tables.processes.rows.map((row) => ukrainian.formatWaitReasons(row)));
    }
    expect(outputs.join('\n'), text).not.toMatch(/\{\{|\b(why|deed|waits|rank)\.|undefined|NaN|∞/);
  }
});

describe('deadlock', () => {
  const createDeadlockModel = (timeout = '') => `resource A
resource B
process Late { hold 2; seize A }
process P { seize A; hold 1; seize B ${timeout} }
process Q { seize B; hold 1; seize A }
start Late
start P
start Q`;

  test('is reported as its cycle, without processes that are only blocked by it', () => {
    const { deadlock, explanation } = getViewAt(openSession(createDeadlockModel()), END);
    expect(deadlock).toEqual([
      { waiter: 'P#1', resource: 'B', holder: 'Q#1' },
      { waiter: 'Q#1', resource: 'A', holder: 'P#1' },
    ]);
    expect(explanation).toEqual({ code: 'stuck', params: { time: 2, count: 3 } });
  });

  test('is not reported if a timeout will break the cycle', () => {
    const view = getViewAt(openSession(createDeadlockModel('timeout 5 else { exit }')), { kind: 'time', value: 2 });
    expect(view.resources.rows.map(({ queue }) => queue.total)).toEqual([1, 1]);
    expect(view.deadlock).toEqual([]);
  });
});

test('conflict entries are in activation list order', () => {
  const [conflict, ...others] = findFirstConflicts(openSession(readCaseText('ordering/priorities')).run, 3);
  expect(conflict.time).toBe(5);
  expect(conflict.entries.map(({ name, rank, reason }) => [name, rank, reason.code])).toEqual([
    ['Job#2', 3, 'priority'],
    ['Job#1', 1, 'scheduled-earlier'],
    ['Job#3', 1, 'only'],
  ]);
  expect(others).toEqual([]);
});

test('two runs diverge at the first activation with different actions', () => {
  const bank = 'param n = 1\nresource R capacity n\nprocess P { use R for 3 }\nsource S every 2 limit 3 { start P }';
  const createRun = (n, text = bank) => openSession(text, { overrides: { set: [['n', n]] } }).run;
  const { activation, views } = findDivergence(createRun('1'), createRun('2'));
  expect(activation).toBe(4);
  expect(views.map(({ latest }) => formatter.formatActions(latest))).toEqual([
    'queues for R',
    'takes R; holds until 7',
  ]);
  expect(views.map(({ scheduled }) => getRowNames(scheduled))).toEqual([
    ['P#1', 'S'],
    ['P#1', 'S', 'P#2'],
  ]);
  expect(findDivergence(createRun('2'), createRun('3', bank.replace('use', 'print 1; use')))).toEqual({
    kind: 'same',
    activations: 9,
  });
});

test('practice asks for each activation in turn, and hides the answer', () => {
  const session = openSession(readCaseText('ordering/passive-before-active'));
  const first = createPracticeRound(session, 0, 3);
  const second = createPracticeRound(session, first.next, 3);
  const questions = [...first.questions, ...second.questions];
  expect(
    questions.map(({ kind, clock, answer }) => [kind, clock, answer.time, answer.order.map(({ name }) => name)]),
  ).toEqual([
    ['next', 0, 0, ['Waiter#1']],
    ['order', 0, 1, ['Opener#1', 'Other#2', 'Other#1']],
    ['next', 1, 1, ['Other#2']],
    ['next', 1, 1, ['Waiter#1']],
    ['next', 1, 1, ['Other#1']],
  ]);
  expect(second.next).toBeNull();
  expect(questions[1].entries.map(({ name }) => name)).toEqual(['Other#1', 'Other#2', 'Opener#1']);
  expect(questions[3].tables.conditions.rows).toMatchObject([{ name: 'Waiter#1', holds: null }]);
});
