import { expect, test } from 'vitest';
import { readTables } from '../../../engine/data/reading/table.ts';
import { readAnswers } from '../../../engine/teaching/read-answers.ts';

const parseAnswers = async (text) => readAnswers((await readTables(text))[0]);

test.each([
  'variant,wait,wait ±,load\n1,2.5,0.1,0.8',
  'Варіант;wait;±;load\n1;2,5;0,1;80%',
  'Student;wait;load;Note\nBondar;2,5 ± 0,1;0,8;late',
  'variant,wait,load\n1,2.5+-0.1,0.8\n2,3 +/- 0.2,0.9',
  'wait,load\n2.5 ± 0.1,0.8',
  'wait,wait ±,load\n2.5,0.1,0.8',
])('no answer of the sheet %j goes unchecked', async (text) => {
  expect((await parseAnswers(text))[0].figures).toEqual([
    { metric: 'wait', mean: 2.5, halfWidth: 0.1 },
    { metric: 'load', mean: 0.8, halfWidth: null },
  ]);
});

test.each(['wait,variant\n2.5,7\n3,8', '№;Варіант;wait\n1;7;2,5\n2;8;3', 'group,wait\n7.0,2.5\n8.0,3'])(
  'the sheet %j is about the variants 7 and 8',
  async (text) => {
    expect(await parseAnswers(text)).toMatchObject([
      { label: '7', figures: [{ metric: 'wait', mean: 2.5 }] },
      { label: '8', figures: [{ metric: 'wait', mean: 3 }] },
    ]);
  },
);

test('an answer that is not a number is refused with its row', async () => {
  const text = 'variant,wait,load\n1,2.5 min,0.8\n2,3 min,0.9';
  await expect(parseAnswers(text)).rejects.toThrow('not-a-number {"line":2,"value":"2.5 min"}');
});
