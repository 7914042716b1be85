import * as fc from 'fast-check';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createPracticeRound } from '../../../engine/debugger/practice.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { iterateInstants } from '../../../engine/debugger/trace/instants.ts';
import { buildHandTable } from '../../../engine/debugger/trace/trace-table.ts';
import { recordTracks } from '../../../engine/debugger/tracks/record-tracks.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { requireValidGpssModel } from '../../support/simulate-gpss.js';
import { END, createBackwardGoal, createForwardGoal, formatter, getRowNames, getViewAt } from './support.js';

function openSession(source, { overrides, replication } = {}) {
  const text = source.replaceAll(' ¦ ', '\n');
  const input = { text, language: 'gpss', overrides, replication };
  return new Session(requireValidGpssModel(text, overrides), input, { moves: 64, maxBytes: 1e8 });
}

const listActivations = (source) =>
  [...iterateInstants(openSession(source), { columns: [] })].flatMap(({ activations }) => activations);
const listReasons = (source) =>
  listActivations(source).map(
    ({ time, process, reason }) => `${time} ${process} ${reason.code} ${reason.params.cause}`,
  );

// Arrivals at 2, 4, 6, …; service ends at 7 and 12.
const QUEUE =
  'GENERATE 2,,,3 ¦ QUEUE Line ¦ SEIZE Desk ¦ DEPART Line ¦ Work ADVANCE 5 ¦ RELEASE Desk ¦ SAVEVALUE Done+,1 ¦ TERMINATE 1 ¦ START 2';

const MIXED = `Pool STORAGE 3
Load VARIABLE Q$Line+S$Pool
GENERATE 4,2
ASSIGN Size,(DUniform(2,1,2))
QUEUE Line
ENTER Pool,P$Size
DEPART Line
SPLIT 1,Join
SEIZE Desk
ADVANCE 3
RELEASE Desk
Join ASSEMBLE 2
LEAVE Pool,P$Size
TERMINATE 1
GENERATE 10,,,,2
PREEMPT Desk,PR
ADVANCE 1
RETURN Desk
UNLINK Shelf,Out,1
TERMINATE
GENERATE 5
GATE NU Desk
LINK Shelf,FIFO
Out TERMINATE
START 10
RESET
START 10
CLEAR
START 10`;

describe('the reason for a choice', () => {
  test('is a hand-over after RELEASE', () => {
    expect(listReasons(QUEUE).slice(3, 5)).toEqual(['7 XN#1 gpss-only due', '7 XN#2 gpss-only admitted']);
  });

  test('is the tie draw at equal priority, and the priority otherwise', () => {
    const formatModel = (priority) =>
      `GENERATE 5,,,1 ¦ TERMINATE 1 ¦ GENERATE 5,,,1,${priority} ¦ TERMINATE 1 ¦ START 2`;
    expect(listReasons(formatModel(0))[0]).toMatch(/^5 XN#\d gpss-tie-draw drawn$/);
    expect(formatter.formatExplanation(listActivations(formatModel(3))[0].reason)).toBe(
      'XN#2 goes before XN#1: priority 3 against 0. It left the PSA with others due at the same time.',
    );
  });

  test('is a retry after a change, and a yield to its higher priority', () => {
    const source =
      'GENERATE 1,,,1,5 ¦ GATE LS Door ¦ TERMINATE 1 ¦ GENERATE 3,,,1 ¦ SPLIT 1,Out ¦ LOGIC S Door ¦ Out TERMINATE 1 ¦ START 3';
    expect(listReasons(source).slice(2)).toEqual([
      '3 XN#1 priority retry',
      '3 XN#2 gpss-ahead yielded',
      '3 XN#3 gpss-only sent',
    ]);
  });
});

test('the view has the chains, entities and block counts', () => {
  const view = getViewAt(openSession(QUEUE), { kind: 'time', value: 7 }, { chosen: 'XN#3' });
  expect(getRowNames(view.due)).toEqual(['XN#1']);
  expect(view.resources.rows).toMatchObject([
    { name: 'DESK', busy: 1, holders: { rows: [{ name: 'XN#1' }] }, queue: { rows: ['XN#2', 'XN#3'] } },
  ]);
  expect(view.lists.rows).toMatchObject([{ name: 'LINE', members: { rows: ['XN#2', 'XN#3'], total: 2 } }]);
  expect(view.gpss.blocks.map(({ entryCount }) => entryCount)).toEqual([3, 3, 1, 1, 1, 0, 0, 0]);
  expect(view.gpss.blocks.map(({ currentCount }) => currentCount)).toEqual([0, 2, 0, 0, 1, 0, 0, 0]);
  expect(view.gpss.transactions.map(({ block }) => block)).toEqual([5, 2, 2]);
  expect(formatter.formatWaitReasons(view.chosen)).toBe('delay chain of DESK');
});

test('the hand table has the contents of the entities', () => {
  const { columns, instants } = buildHandTable(openSession(QUEUE), { count: 10 });
  expect(columns).toEqual(['Q$LINE', 'F$DESK', 'X$DONE']);
  expect(instants.map(({ time, state }) => [time, ...state].join())).toEqual([
    '0,0,0,0',
    '2,0,1,0',
    '4,1,1,0',
    '6,2,1,0',
    '7,1,1,1',
    '12,1,1,2',
  ]);
  expect(formatter.formatActions(instants[4].activations[0])).toBe(
    'releases DESK; XN#2 takes DESK, joins the SAL; XN#1: X$DONE = 1; ends',
  );
});

describe('CLEAR', () => {
  const SOURCE = 'GENERATE 2 ¦ TERMINATE 1 ¦ GENERATE 50 ¦ TERMINATE ¦ START 2 ¦ CLEAR ¦ START 3';

  test('removes the scheduled events from a trace', () => {
    const instants = [...iterateInstants(openSession(SOURCE), { columns: [] })];
    expect(instants.map(({ time, scheduled }) => `${time}: ${scheduled.map((entry) => entry.time)}`)).toEqual([
      '0: 2,50',
      '2: 4,50',
      '4: 2,50',
      '2: 4,50',
      '4: 6,50',
      '6: 8,50',
    ]);
  });

  test.each([
    [{ clearCount: 0 }, [0, 2, 4]],
    [{ clearCount: 0, from: 30 }, [0, 2, 4]],
    [{ clearCount: 1 }, [2, 4, 6]],
    [{ clearCount: 1, from: 4, backfill: true }, [2, 4, 6]],
  ])('bounds the hand table with %j', (options, expected) => {
    const { instants } = buildHandTable(openSession(SOURCE), { count: 10, ...options });
    expect(instants.map(({ time }) => time)).toEqual(expected);
  });

  test('bounds a seek to a time, and the tracks', () => {
    const session = openSession(SOURCE);
    const seekToTime = (value) => getViewAt(session, { kind: 'time', value }).moment;
    expect(seekToTime(6)).toMatchObject({ time: 0, activations: 2, clearCount: 1 });
    expect(seekToTime(6)).toMatchObject({ time: 6, activations: 4 });
    expect(seekToTime(2)).toMatchObject({ time: 2, activations: 2, clearCount: 1 });
    expect(recordTracks(openSession(SOURCE).run, 100)).toMatchObject({ times: [0, 2, 4, 4], more: true });
  });
});

test.each([
  [
    'a preempted facility',
    'GENERATE 1,,,1 ¦ SEIZE Desk ¦ ADVANCE 5 ¦ RELEASE Desk ¦ TERMINATE 1 ¦ GENERATE 2,,,1 ¦ PREEMPT Desk ¦ ADVANCE 2 ¦ RETURN Desk ¦ TERMINATE ¦ START 1',
    ['DESK: 1-2 XN#1, 2-4 XN#2, 4-8 XN#1'],
  ],
  [
    'a storage that another transaction frees',
    'Pool STORAGE 2 ¦ GENERATE 1,,,1 ¦ ENTER Pool,2 ¦ TERMINATE ¦ GENERATE 3 ¦ LEAVE Pool ¦ TERMINATE 1 ¦ START 2',
    ['POOL 1: 1-6 XN#1', 'POOL 2: 1-3 XN#1'],
  ],
])('the tracks show the holders of %s', (_, source, expected) => {
  const { lanes, times } = recordTracks(openSession(source).run, 100);
  const formatSpan = ([from, to, , holder]) => `${times[from]}-${times[to]} ${lanes[holder].name}`;
  const units = lanes.filter(({ kind }) => kind === 'unit');
  expect(units.map(({ name, spans }) => `${name}: ${spans.map(formatSpan).join(', ')}`)).toEqual(expected);
});

describe('a watch', () => {
  test.each([
    ['q$line + F$Desk', 3],
    ['N$Work + W2 # 10', 21],
    ['AC1 > 6 & X$Done = 0', true],
    ['1 / X$Done', null],
    ['P1', null],
    ['SQR(TG1 + 7)', 3],
  ])('%s is %s', (expression, expected) => {
    const session = openSession(QUEUE);
    session.expressions.prepare([expression]);
    session.go({ kind: 'time', value: 7 });
    expect(session.expressions.getError(expression)).toBeNull();
    expect(session.expressions.read(expression)).toBe(expected);
  });

  test.each([
    ['Q$Lime > 1', 'gpss-unknown-name'],
    ['RN1 > 1', 'gpss-watch-effect'],
    ['Z1 > 1', 'gpss-unsupported'],
    ['Q$Line', 'gpss-not-a-condition'],
  ])('%s is refused as a condition', (expression, code) => {
    const { expressions } = openSession(QUEUE);
    expressions.prepare([expression]);
    expect(expressions.getError(expression, 'bool').key).toContain(code);
  });
});

test.each([
  [{ kind: 'condition', expression: 'Q$Line > 1' }, 6],
  [{ kind: 'process', name: 'xn#2' }, 4],
  [{ kind: 'step', from: QUEUE.replaceAll(' ¦ ', '\n').indexOf('RELEASE') }, 7],
])('the breakpoint %j stops at time %d', (breakpoint, time) => {
  const session = openSession(QUEUE);
  session.expressions.prepare(['Q$Line > 1']);
  expect(session.go(createForwardGoal('breakpoint'), [breakpoint]).hit).toBe(0);
  expect(session.moment.time).toBe(time);
});

test('opposite seizing orders are shown as a deadlock, and the same order is not', () => {
  const formatSegment = (first, second) =>
    `GENERATE 1,,,1 ¦ SEIZE ${first} ¦ ADVANCE 2 ¦ SEIZE ${second} ¦ RELEASE ${first} ¦ RELEASE ${second} ¦ TERMINATE 1`;
  const readCycle = (...order) =>
    getViewAt(openSession(`${formatSegment('One', 'Two')} ¦ ${formatSegment(...order)} ¦ START 2`), {
      kind: 'deadlock',
      time: 3,
    }).deadlock;
  expect(readCycle('Two', 'One')).toContainEqual({ waiter: 'XN#1', resource: 'TWO', holder: 'XN#2' });
  expect(readCycle('One', 'Two')).toEqual([]);
});

test('Practice refuses a GPSS model', () => {
  expect(() => createPracticeRound(openSession(QUEUE), 0, 1)).toThrow('no-practice');
});

const DIRECTORY = 'test/cases/gpss/models';
const MODELS = [
  ['mixed', MIXED],
  ...readdirSync(DIRECTORY).map((name) => [name, readFileSync(`${DIRECTORY}/${name}`, 'utf8')]),
];

test.each(MODELS)('a stepped run of %s, with steps back and watches, ends as the plain run does', (_, text) => {
  const unit = fc.constantFrom('statement', 'activation', 'instant');
  const goal = fc.oneof(
    fc.record({ kind: fc.constant('forward'), by: unit, count: fc.integer({ min: 1, max: 40 }) }),
    unit.map(createBackwardGoal),
  );
  const watches = ['V$Load', 'Q$Line + S$Pool', 'X7 + F9', 'P$Size', 'CH$Shelf'];
  const property = fc.property(
    fc.array(goal, { minLength: 12 }),
    fc.integer({ min: 1, max: 2 }),
    (goals, replication) => {
      const session = openSession(text, { overrides: /^\s*START/im.test(text) ? {} : { start: 20 }, replication });
      session.expressions.prepare(watches);
      for (const next of [...goals, END, createBackwardGoal('instant'), END]) {
        const view = getViewAt(session, next);
        expect(formatter.formatExplanation(view.explanation)).not.toMatch(/why\.|cause\.|{{/);
        for (const watch of watches) session.expressions.read(watch);
      }
      const [expected] = createSimulator(session.run.model).run({ first: replication, count: 1 }).replications;
      expect(session.run.execution.result()).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 13, numRuns: 3 });
});
