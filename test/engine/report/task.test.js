import { expect, test } from 'vitest';
import { examples, localizeExampleModel } from '../../../engine/base/examples.ts';
import { getTaskParagraphs } from '../../../engine/report/document/task.ts';

const getExample = (id) => examples.find((example) => example.id === id);

test.each(examples)('$id has its task in every language, whatever the comments and line ends', (example) => {
  for (const language of ['en', 'uk', 'ru']) {
    const text = localizeExampleModel(example, language);
    expect(getTaskParagraphs({ text }, 'uk')).toEqual(example.uk.task);
    expect(getTaskParagraphs({ text: `${text}// checked\n`.replaceAll('\n', '\r\n') }, 'en')).toEqual(example.en.task);
  }
});

test.each([
  ['tellers', 'tellers = 3', 'tellers = 5', true],
  ['tellers', 'until 10000', 'until 500 seed 2', true],
  ['tellers', 'exponential(service)', 'exponential( service ) // mean', true],
  ['tellers', 'resource Teller', 'output cost = 2 * tellers\nresource Teller', true],
  ['tellers', 'service = 2.5', 'service = 2.6', false],
  ['tellers', 'exponential(service)', 'service', false],
  ['tellers', 'resource Teller', 'resource Guard\nresource Teller', false],
  ['by-hand', 'until 20', 'until 20 seed 2', true],
  ['by-hand', 'until 20', 'until 30', false],
])('%s with `%s` changed to `%s` keeps its task: %s', (id, original, replacement, keepsTask) => {
  const { model, en } = getExample(id);
  expect(model).toContain(original);
  expect(getTaskParagraphs({ text: model.replace(original, replacement) }, 'en')).toEqual(keepsTask ? en.task : []);
});

test.each([
  ['; Лабораторна робота 3\n; Варіант 7', ['Лабораторна робота 3', 'Варіант 7']],
  ['; Find:\n; 1) the wait\n; 2) the load', ['Find:', '1) the wait', '2) the load']],
  ['; Find the wait\n; at the desk.\n; Then the load.', ['Find the wait at the desk. Then the load.']],
  [`; ${'word '.repeat(14)}in\n; Kyiv.`, [`${'word '.repeat(14)}in Kyiv.`]],
])('the leading comment %j has the paragraphs %j', (comment, expected) => {
  expect(getTaskParagraphs({ text: `${comment}\nGENERATE 1`, language: 'gpss' }, 'en')).toEqual(expected);
});
