import { expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { readFiring } from '../../../engine/debugger/net/firing.ts';
import { readNet } from '../../../engine/debugger/net/view.ts';
import { Execution } from '../../../engine/simulator/execution.ts';
import { requireValidModel } from '../../support/simulate.js';
import { formatFiring } from '../../../engine/report/stepping/firing.ts';

/** Returns the result of `read` each time the run reaches `point`. */
function collectAtPoint(text, point, read) {
  const execution = new Execution(requireValidModel(text)).start();
  const found = [];
  for (; !execution.isOver; execution.moveTo(execution.moves + 1)) {
    if (execution.point === point) found.push(read(execution));
  }
  return found;
}

const INTERRUPTED = `token n; var open = false
  place Job tokens 1; place Once tokens 1; place Alarm; place Done queue; place Handled queue
  place Held tokens 1; place Slow tokens 1
  transition Serve type I from Job, Alarm to Done, Handled delay 10 { token.n = remaining }
  transition Ring type T from Once to Alarm delay 3
  transition Late type T from Slow delay 8 { open = true }
  transition Old type Y from Held if open delay 1
  transition Young type Y from Done if open delay 1`;

const readNetView = (execution) => readNet(execution, 10);

function lists({ lists, transitions }) {
  const formatNames = (list) => list.map((index) => transitions[index].name).join(' ');
  return [lists.S, lists.I, lists.R].map(formatNames);
}

test('lists S, I and R stand in the order in which they are served', () => {
  expect(collectAtPoint(INTERRUPTED, 'start', readNetView).map(lists)).toEqual([['Ring Late Serve', '', 'Old']]);
  expect(collectAtPoint(INTERRUPTED, 'done', readNetView).map(lists)).toEqual([
    ['Late', 'Serve', 'Old'],
    ['Late', '', 'Young Old'],
    ['Young Old', '', ''],
    ['Old', '', ''],
    ['', '', ''],
  ]);
});

test('a view has the remaining times and the tokens’ attributes', () => {
  const { transitions, places } = collectAtPoint(INTERRUPTED, 'done', readNetView)[1];
  expect(transitions[2]).toEqual({ name: 'Late', firings: 0, delay: { ends: 8, remaining: 5 } });
  expect(places[3]).toEqual({ names: ['Done'], count: 1, entries: 1, tokens: [[7]] });
});

test('a long queue has its full count and a truncated token list', () => {
  const [{ places }] = collectAtPoint('run until 1; place Q queue tokens 5000', 'start', readNetView);
  expect([places[0].count, places[0].tokens.length]).toEqual([5000, 10]);
});

test('a firing’s record has its segment, its delay and the marking before it, under the segment’s own names', () => {
  const text = `segment Cell(d) { place Inbox queue tokens 1; place Outbox queue
      transition Work type T from Inbox to Outbox delay d }
    attach Cell(1) as A; attach Cell(2.5) as B; link A.Outbox to B.Inbox`;
  const firings = collectAtPoint(text, 'chosen', readFiring);
  expect(firings[1]).toEqual({
    segment: 'B',
    transition: 'Work',
    delay: 2.5,
    inputs: [{ place: 'B.Inbox', tokens: 2 }],
    outputs: [{ place: 'B.Outbox', tokens: 0 }],
  });
  expect(formatFiring(firings[0], createTranslator('en'), 'en')).toBe(
    'fires after a delay of 1: A.Inbox (1) → A.Outbox (1)',
  );
});
