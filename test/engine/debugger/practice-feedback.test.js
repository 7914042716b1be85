import { expect, test } from 'vitest';
import { explainOrderAnswer, explainTimeAnswer } from '../../../engine/debugger/practice-feedback.ts';
import { createPracticeRound } from '../../../engine/debugger/practice.ts';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';
import { openSession, formatter } from './support.js';

const { questions } = createPracticeRound(
  openSession(`var ready = false
process Waiter { wait until ready }
process High priority 2 { ready = true }
process Middle priority 1 { }
process Low priority -1 { }
process Late { }
start Waiter
start Low at 1
start Middle at 1
start High at 1
start Late at 5
start Late at 9`),
  0,
  10,
);
const [, orderQuestion, nextQuestion] = questions;
const formatMessages = (messages) => messages.map((message) => formatter.formatExplanation(message));

test('a wrong pick is explained before the winner', () => {
  const winner = 'Middle#1 goes before Waiter#1, whose condition holds: priority 1 against 0.';
  const explainAnswer = (name) => formatMessages(explainOrderAnswer(nextQuestion, [name]));
  expect(explainAnswer('Middle#1')).toEqual([winner]);
  expect(explainAnswer('Waiter#1')).toEqual([winner]);
  expect(explainAnswer('Low#1')).toEqual(['Middle#1 goes before Low#1: priority 1 against -1.', winner]);
  expect(explainAnswer('Late#1')).toEqual(['Late#1 cannot run at 1: it is scheduled for 5.', winner]);
});

test('selecting a waiter whose condition is false reports the condition', () => {
  const text = 'var x = 0\nprocess W { wait until x > 0 }\nprocess P { }\nstart W\nstart P at 2';
  const [, question] = createPracticeRound(openSession(text), 0, 2).questions;
  expect(formatMessages(explainOrderAnswer(question, ['W#1']))[0]).toBe(
    'W#1 cannot run: its condition “x > 0” does not hold.',
  );
});

test('in a wrong order, the first misplaced entry is compared with the expected one', () => {
  const [rejection, ...others] = explainOrderAnswer(orderQuestion, ['Low#1', 'High#1', 'Middle#1']);
  expect(rejection).toEqual({
    code: 'priority',
    params: { first: 'High#1', second: 'Low#1', priority: 2, against: -1 },
  });
  expect(others).toEqual(explainOrderAnswer(orderQuestion, ['High#1', 'Middle#1', 'Low#1']));
});

test('a wrong clock is explained', () => {
  expect(formatMessages(explainTimeAnswer(orderQuestion, 0))[0]).toMatch(/^The clock cannot stay at 0/);
  expect(formatMessages(explainTimeAnswer(orderQuestion, 5))[0]).toBe(
    'The clock cannot go to 5 yet: High#1 must run at 1.',
  );
  expect(explainTimeAnswer(orderQuestion, 1)).toEqual([orderQuestion.answer.why]);
});

test('in random models, every wrong pick has a reason that is consistent with the tables', () => {
  for (const seed of listSeeds(1, 20)) {
    const text = generateRandomModel(seed);
    for (const { answer, names } of createPracticeRound(openSession(text), 0, 25).questions) {
      expect(answer.rejections[0], text).toHaveLength(names.length - 1);
      for (const { name, reason } of answer.rejections.flat()) {
        const { code, params } = reason;
        expect(params.second ?? params.name, text).toBe(name);
        expect(formatter.formatExplanation(reason), text).not.toMatch(/\{\{|why\.|undefined|NaN|∞/);
        if (code === 'not-due') expect(params.time, text).toBeGreaterThan(answer.time);
        if ('against' in params) expect(params.priority, text).toBeGreaterThan(params.against);
      }
      answer.order.forEach(({ reason }, index) => {
        const rejection = answer.rejections[index].find(({ name }) => name === reason.params.second);
        if (rejection) expect(rejection.reason, text).toEqual(reason);
      });
    }
  }
});
