import { expect, test } from 'vitest';
import { allExamples } from '../../engine/base/examples.ts';
import { checkSource } from '../../engine/frontends/registry.ts';
import { findMissingPart } from '../../renderer/features/run/idle-model.ts';
import { requireValidModel } from '../support/simulate.js';

test.each([
  ['', 'processes'],
  ['resource Desk', 'processes'],
  ['process Job { exit }', 'arrivals'],
  ['process Job { exit }\noutput jobs = Job.created', 'arrivals'],
  ['process Job { exit }\nstart Job()', null],
  ['process Job { exit }\nsource Door every 1 { start Job() }', null],
  ['output answer = 6 * 7', null],
])('the model %j lacks %s', (text, expectedPart) => {
  expect(findMissingPart(requireValidModel(`run until 10\n${text}`))).toBe(expectedPart);
});

test('no example lacks anything', () => {
  const parts = allExamples.map(({ model, language }) => findMissingPart(checkSource({ text: model, language }).model));
  expect(new Set(parts)).toEqual(new Set([null]));
});
