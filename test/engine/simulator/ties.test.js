import { expect, test } from 'vitest';
import { simulateModelText } from '../../support/simulate.js';

const JOBS =
  'process Job { print self.number }\nprocess Boss priority 1 { print "boss" }\nstart Job at 1 times 20\nstart Boss at 1';
const numbers = Array.from({ length: 20 }, (_, i) => String(i + 1));

test('the tie order affects only events of equal time and priority', () => {
  expect(simulateModelText(JOBS, { ties: 'written' }).log).toEqual(['boss', ...numbers]);
  expect(simulateModelText(JOBS, { ties: 'reversed' }).log).toEqual(['boss', ...numbers.toReversed()]);
  const [first, ...shuffled] = simulateModelText(JOBS, { ties: 'shuffled' }).log;
  expect(first).toBe('boss');
  expect(shuffled).not.toEqual(numbers);
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(numbers);
});

test('each activation followed by one of equal time and rank counts as one collision', () => {
  const step = { name: 'Job', line: 1 };
  expect(simulateModelText(JOBS, { ties: 'written' }).collisions).toEqual([
    { first: step, second: step, count: 19, time: 1 },
  ]);
});

test.each(['written', 'reversed', 'shuffled'])('an explicit order is preserved when ties are %s', (ties) => {
  const { log, collisions } = simulateModelText(
    `process Say(n) { print n }
     process Main {
       let two = start Say(2) at 1
       activate new Say(3) after two
       activate new Say(1) at 1 prior
     }
     start Main`,
    { ties },
  );
  expect(log).toEqual(['1', '2', '3']);
  expect(collisions).toEqual([]);
});

test.each(['reversed', 'shuffled'])('hold 0 yields to processes of equal priority when ties are %s', (ties) => {
  const model = 'var done = 0\nprocess Poll { while done < 9 { hold 0 }; print done }\nprocess Job { done += 1 }';
  expect(simulateModelText(`${model}\nstart Job times 9; start Poll`, { ties }).log).toEqual(['9']);
});
