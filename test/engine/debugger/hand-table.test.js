import { expect, test } from 'vitest';
import { buildHandTable } from '../../../engine/debugger/trace/trace-table.ts';
import { openSession, formatter } from './support.js';

const listActions = (text) =>
  buildHandTable(openSession(text), { count: 100 }).instants.flatMap(({ activations }) =>
    activations.map((one) => formatter.formatActions(one)),
  );

test.each([
  ['stock = 13', 'stock = 13; ends'],
  ['hold 1; stock = 13', 'stock = 13; ends'],
  ['if stock < 20 { stock += 3 }', 'stock = 13; ends'],
  ['stock = 1; print stock; stock = 2', 'stock = 1; prints “1”; stock = 2; ends'],
  ['seize R; hold 1; stock = 13', 'stock = 13; releases R; ends'],
])('actions of `%s` are listed in execution order', (body, expected) => {
  const text = `var stock = 10\nresource R\nprocess P { ${body} }\nstart P`;
  expect(listActions(text).at(-1).replace('enters the system; ', '')).toBe(expected);
});

const createSession = () =>
  openSession(`run until 500.5
process Tick { loop { hold 1 } }
process Rare { repeat 2 { hold 7 } }
start Tick times 3
start Rare`);
const listTimes = (options) => buildHandTable(createSession(), options).instants.map(({ time }) => time);

test('past the last instant, the table has the last rows, each complete', () => {
  const allRows = buildHandTable(createSession(), { count: 1000 }).instants;
  for (const count of [1, 2, 7, 100, 501, 502, 1000]) {
    expect(buildHandTable(createSession(), { count, from: 500.5 })).toMatchObject({
      instants: allRows.slice(-count),
      more: false,
    });
  }
});

test('the last rows of a filtered table are found however early they are', () => {
  expect(listTimes({ count: 2, from: 400, processes: ['Rare'] })).toEqual([7, 14]);
  expect(listTimes({ count: 2, from: 400, processes: ['Rare#2'] })).toEqual([]);
});

test('a table begins before `from` only with `backfill`, and only at the end of the run', () => {
  expect(listTimes({ count: 3, from: 499 })).toEqual([499, 500]);
  expect(listTimes({ count: 3, from: 499, backfill: true })).toEqual([498, 499, 500]);
  expect(listTimes({ count: 3, from: 20, backfill: true })).toEqual([20, 21, 22]);
});

test('the table of a failed run ends at the failure', () => {
  const session = openSession('var x = 50\nprocess P { loop { hold 1; x -= 1; print 1 / x } }\nstart P');
  expect(buildHandTable(session, { count: 2, from: 60 }).instants.map(({ time }) => time)).toEqual([49, 50]);
});
