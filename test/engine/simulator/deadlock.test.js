import { describe, expect, test } from 'vitest';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { requireValidModel, simulateModelText } from '../../support/simulate.js';
import { END, openSession, getViewAt } from '../debugger/support.js';

const TIMER = 'process Timer { loop { hold 7 } }\nstart Timer';
const createModel = (...parts) => ['run until 50', ...parts, TIMER].join('\n');

/** P waits for B from time 2, and Q for A from time 3. */
const createCrossing = ({ request = '', extra = '' } = {}) =>
  createModel(
    `resource A; resource B; resource C
     process P { seize A; hold 2; seize B; hold 1 }
     process Q { seize B; hold 3; seize A ${request}; hold 1 }
     start P; start Q as q`,
    extra,
  );
const createSupervised = (body, request) => createCrossing({ request, extra: `process Boss { ${body} }\nstart Boss` });

const createDiners = (capacity, count) =>
  createModel(
    `resource Fork capacity ${capacity}
     process Diner { seize Fork; hold self.number; seize Fork; hold 100 }
     start Diner times ${count}`,
  );

/** Parts arrive at times 1 to 5, and there are three pallets. */
const createPalletLine = (body, extra = '') =>
  createModel(
    `resource Pallet capacity 3; list L of process
     process Part { ${body} }
     source S at [1, 2, 3, 4, 5] { start Part }`,
    extra,
  );
const createVan = (body) => `process Van { ${body} }\nstart Van`;
const THREE_PARTS = ['Part#1', 'Part#2', 'Part#3'];

const DEADLOCKS = [
  [
    'a batch larger than the resource that its members hold',
    createPalletLine('seize Pallet; batch 4 in L'),
    3,
    THREE_PARTS,
  ],
  [
    'a batch block that requests what the followers hold',
    createPalletLine('if self.number > 1 { seize Pallet }; batch 4 in L { seize Pallet }'),
    4,
    ['Part#1'],
  ],
  [
    'a take larger than the resource that the members hold',
    createPalletLine('seize Pallet; wait in L', createVan('take 4 from L')),
    3,
    THREE_PARTS,
  ],
  [
    'a taker that holds what the members need',
    createPalletLine('seize Pallet; wait in L', createVan('seize Pallet; hold 9; take 3 from L')),
    9,
    ['Part#1', 'Part#2', 'Van#1'],
  ],
  ['two processes', createCrossing(), 3, ['P#1', 'Q#1']],
  ['one process and itself', createModel('resource R\nprocess P { seize R; hold 4; seize R }\nstart P'), 4, ['P#1']],
  ['every holder of a multi-unit resource', createDiners(3, 3), 3, ['Diner#1', 'Diner#2', 'Diner#3']],
  [
    'a ring over a resource array',
    createModel(
      'resource F[3]\nprocess D(i) { seize F[i]; hold i; seize F[i % 3 + 1] }\nstart D(1); start D(2); start D(3)',
    ),
    3,
    ['D#1', 'D#2', 'D#3'],
  ],
  [
    'requests for several units, with units free',
    createModel(
      'resource M capacity 10\nprocess J { seize M units 4; hold self.number; seize M units 3 }\nstart J times 2',
    ),
    2,
    ['J#1', 'J#2'],
  ],
  [
    'a small request behind a large one',
    createModel(
      `resource M capacity 3
       process Small { seize M; hold 5; seize M }
       process Large { hold 1; seize M units 3 }
       start Small; start Large`,
    ),
    5,
    ['Small#1'],
  ],
  [
    'a cycle that a later holder only joins',
    createModel(
      `resource A capacity 2; resource B
       process P(d) { seize A; hold d; seize B }
       process Q { seize B; hold 1; seize A units 2 }
       start P(3); start P(9); start Q`,
    ),
    3,
    ['P#1', 'Q#1'],
  ],
  [
    'a preempted process inside a use',
    createModel(
      `resource A; resource B
       process P { seize A; use B for 10 }
       process Q priority 1 { hold 4; seize A preempt; use B for 1 }
       start P; start Q`,
    ),
    4,
    ['P#1', 'Q#1'],
  ],
  ['a cycle with a third process behind it', createSupervised('seize C; hold 8; seize A'), 3, ['P#1', 'Q#1']],
  ...[
    ['another resource’s capacity rises', 'hold 60; C.capacity = 2'],
    ['the capacity changed earlier', 'A.capacity = 2; A.capacity = 1; loop { hold 5 }'],
    ['the capacity only falls', 'hold 60; A.capacity -= 1'],
    ['shifts never exceed the units held', 'loop { hold 9; A.capacity = 0; hold 9; A.capacity = 1 }'],
    ['repairs only restore the capacity', 'loop { hold 9; A.capacity -= 1; hold 9; A.capacity += 1 }'],
    ['a preempted unit returns to its holder', 'self.priority = 5; loop { hold 9; use A preempt for 1 }'],
  ].map(([name, body]) => [`a cycle where ${name}`, createSupervised(body), 3, ['P#1', 'Q#1']]),
  [
    'a cycle whose source of capacity changes has ended',
    createCrossing({
      extra: 'process Boss { A.capacity = if time > 5 then 2 else 1 }\nsource S at [1] { start Boss }',
    }),
    3,
    ['P#1', 'Q#1'],
  ],
];

const NON_DEADLOCKS = [
  ['an open batch while a unit is free', createPalletLine('seize Pallet; batch 3 in L')],
  ['a batch timeout after the horizon', createPalletLine('seize Pallet; batch 4 in L timeout 100')],
  ['a batch whose members have released their units', createPalletLine('seize Pallet; release Pallet; batch 9 in L')],
  [
    'a batch that another type can complete',
    createPalletLine('seize Pallet; batch 4 in L', createVan('hold 60; batch 4 in L')),
  ],
  [
    'a batch that a later part joins without a unit',
    createPalletLine('if self.number < 4 { seize Pallet } else { hold 60 }; batch 4 in L'),
  ],
  [
    'a batch that a capacity rise can complete',
    createPalletLine('seize Pallet; batch 4 in L', createVan('hold 60; Pallet.capacity = 4')),
  ],
  ['a batch block that still runs', createPalletLine('seize Pallet; batch 3 in L { hold 60 }')],
  [
    'a taker that comes after the horizon',
    createPalletLine('seize Pallet; wait in L', createVan('hold 60; take 3 from L')),
  ],
  [
    'a taker that takes the rest after its timeout',
    createPalletLine('seize Pallet; wait in L', createVan('take 4 from L timeout 60 else { take L.size from L }')),
  ],
  [
    'members that are activated directly',
    createPalletLine('seize Pallet; wait in L', createVan('hold 60; activate L.first; take 4 from L')),
  ],
  ['a timeout after the horizon', createCrossing({ request: 'timeout 100 else { exit }' })],
  ['a capacity rise before the horizon', createSupervised('hold 20; A.capacity = 2')],
  ['a capacity rise after the horizon', createSupervised('hold 60; A.capacity = 2')],
  ['an increment after the horizon', createSupervised('hold 60; B.capacity += 1')],
  ['a capacity rise in a later iteration', createSupervised('loop { if time > 55 { A.capacity = 2 }; hold 20 }')],
  [
    'a capacity rise from a later arrival',
    createCrossing({ extra: 'process Boss { A.capacity = 2 }\nsource S at [60] { start Boss }' }),
  ],
  [
    'a capacity rise by a process that is queued elsewhere',
    createCrossing({
      extra: 'process Boss { use C for 60; if self.number == 2 { A.capacity = 2 } }\nstart Boss times 2',
    }),
  ],
  ['an interrupt after the horizon', createSupervised('hold 60; interrupt q', 'else { exit }')],
  [
    'a preemption that passes the unit to the waiter',
    createSupervised('hold 1; q.priority = 1; self.priority = 5; hold 60; use A preempt for 1'),
  ],
  ['a unit whose holder still runs', createDiners(4, 3)],
  [
    'a cycle with a third holder that will release',
    createModel(
      `resource A capacity 2; resource B
       process P { seize A; hold 2; seize B }
       process Q { seize B; hold 3; seize A }
       process Z { use A for 60 }
       start Z; start P; start Q`,
    ),
  ],
  [
    'resources seized in one order',
    createModel(
      'resource A; resource B\nprocess P { seize A; hold 1; seize B; hold 90 }\nprocess Q { use B for 60 }\nstart Q; start P times 3',
    ),
  ],
  [
    'a wait for a closed resource',
    createModel('resource A; resource B capacity 0\nprocess P { seize A; seize B }\nstart P times 2'),
  ],
];

describe.each(DEADLOCKS)('%s', (_, text, time, processes) => {
  test('is a deadlock, dated when the cycle closed', () => {
    expect(simulateModelText(text).deadlock).toMatchObject({ time, processes });
  });

  test('is shown by the stepper from that move on', () => {
    const session = openSession(text);
    const { deadlock, moment } = getViewAt(session, { kind: 'deadlock', time });
    expect(moment.time).toBe(time);
    expect(processes).toEqual(expect.arrayContaining(deadlock.map(({ waiter }) => waiter)));
    expect(deadlock).not.toEqual([]);
    expect(getViewAt(session, { kind: 'move', move: moment.move - 1 }).deadlock).toEqual([]);
  });
});

test.each(NON_DEADLOCKS)('there is no deadlock with %s', (_, text) => {
  expect(simulateModelText(text).deadlock).toBeNull();
  expect(getViewAt(openSession(text), END).deadlock).toEqual([]);
});

test('a cycle is a deadlock once the process that would raise the capacity is blocked too', () => {
  const text = createSupervised('hold 5; seize A; A.capacity = 2');
  expect(simulateModelText(text).deadlock).toMatchObject({ time: 3, processes: ['P#1', 'Q#1'] });
  const session = openSession(text);
  expect(getViewAt(session, { kind: 'deadlock', time: 3 }).moment.time).toBe(3);
  expect(getViewAt(session, { kind: 'time', value: 7 }).deadlock).toHaveLength(2);
});

// The oracle is the run itself: after the arrivals end, only a deadlock leaves processes in the system.
test.each([
  ['single units', 1, 1, ''],
  ['several units', 3, 'randint(1, 2)', ''],
  ['priorities', 3, 'randint(1, 2)', 'self.priority = randint(0, 2)'],
])('on random requests of %s, the verdict and its time agree with the rest of the run', (_, capacity, units, setup) => {
  const text = `resource R[4] capacity ${capacity}
    process Job {
      ${setup}
      let i = randint(1, 4)
      seize R[i] units ${units}; hold exponential(1)
      seize R[(i + randint(0, 2)) % 4 + 1] units ${units}; hold exponential(1)
    }
    source S every exponential(${capacity > 1 ? 0.7 : 2}) limit 25 { start Job }`;
  const runUntil = (until, first, count) =>
    createSimulator(requireValidModel(text, { until })).run({ first, count }).replications;
  const complete = runUntil(10_000, 1, 150);
  const deadlocked = complete.filter(({ deadlock }) => deadlock);
  expect(deadlocked).toEqual(complete.filter(({ stuck }) => stuck.length > 0));
  expect(deadlocked.length).toBeGreaterThan(10);
  expect(deadlocked.length).toBeLessThan(140);
  for (const until of [6, 12, 20]) {
    const expectedTimes = complete.map(({ deadlock }) => (deadlock?.time <= until ? deadlock.time : null));
    expect(runUntil(until, 1, 150).map(({ deadlock }) => deadlock?.time ?? null)).toEqual(expectedTimes);
  }
});
