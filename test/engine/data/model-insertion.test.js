import { expect, test } from 'vitest';
import { analyseData } from '../../../engine/data/analyse.ts';
import { formatDistribution } from '../../../engine/data/fitting/expression.ts';
import {
  getModelUnitText,
  createInsertionEdits,
  listInsertionOptions,
  listInsertionTargets,
} from '../../../engine/data/model-insertion.ts';
import { applyEdits } from '../../../engine/base/diagnostic.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import { simulateModelText } from '../../support/simulate.js';

const MODEL = `run until 100
resource Desk capacity 9
process Guest {
  print "in", time
  use Desk for(1) // as guessed
  print "out", time
  repeat 1 { hold 0 }
}
source Door rate [1, 2] per 60 first 5 limit 3 { start Guest }
`;

function insertData(text, insertion, kind, heading = 'Час, хв') {
  const tree = parseModelText(text);
  const target = listInsertionTargets(tree, insertion).find((it) => it.kind === kind) ?? null;
  return applyEdits(text, createInsertionEdits(tree, insertion, target, heading));
}

const getLog = (text) => simulateModelText(text).log.join(', ');

test('a fitted draw replaces a duration or a whole timing, and nothing else', () => {
  const draw = { kind: 'draw', expression: 'gamma(2, 3)' };
  expect(insertData(MODEL, draw, 'use')).toBe(MODEL.replace('for(1)', 'for gamma(2, 3)'));
  expect(insertData(MODEL, draw, 'source')).toBe(MODEL.replace('rate [1, 2] per 60', 'every gamma(2, 3)'));
});

test('measured arrivals and service times replay the day', () => {
  const arrivals = insertData(MODEL, { kind: 'moments', values: [2, 10, 20.5] }, 'source');
  const both = insertData(arrivals, { kind: 'durations', values: [4, 0.25] }, 'use');
  expect(both).toContain('param час_data2 = [4, 0.25]');
  expect(getLog(both)).toBe('in 2, out 6, in 10, out 10.25, in 20.5, out 24.5');
});

test('durations given to a flow are its intervals', () => {
  const text = insertData(MODEL, { kind: 'durations', values: Array(30).fill(2.1) }, 'source', '=1+"; stop');
  expect(getLog(text)).toBe('in 2.1, out 3.1, in 4.2, out 5.2, in 6.3, out 7.3');
});

test('an empirical distribution becomes a function', () => {
  const expression = `discrete(${Array(8).fill('7: 1/8').join(', ')})`;
  expect(getLog(insertData(MODEL, { kind: 'function', expression }, 'source'))).toBe(
    'in 5, out 6, in 12, out 13, in 19, out 20',
  );
});

test('each insertion kind is offered only for its valid targets', () => {
  const listTargetKinds = (kind) => listInsertionTargets(parseModelText(MODEL), { kind }).map((target) => target.kind);
  expect(listTargetKinds('draw')).toEqual(['use', 'hold', 'source']);
  expect(listTargetKinds('durations')).toEqual(['use', 'source']);
  expect(listTargetKinds('moments')).toEqual(['source']);
});

test.each([
  [{ family: 'erlang', args: [3, 90], offset: 30 }, '0.5 + erlang(3, 1.5)'],
  [{ family: 'gamma', args: [2.5, 120], offset: 0 }, 'gamma(2.5, 2)'],
  [{ family: 'triangular', args: [30, 60, 150], offset: 0 }, 'triangular(0.5, 1, 2.5)'],
  [{ family: 'poisson', args: [90], offset: 0 }, 'poisson(90) / 60'],
])('%j in seconds is %s in minutes', (distribution, expected) => {
  expect(formatDistribution({ ...distribution, digitCount: 4 }, { from: 's', to: 'min' })).toBe(expected);
});

test('seconds take the same time in a model in minutes, as values and as an empirical distribution', async () => {
  const { analysis } = await analyseData('t, s\n90\n90\n90\n90');
  const offers = listInsertionOptions(analysis.value, undefined, { from: 's', to: 'min' });
  expect(offers.map(({ kind }) => kind)).toEqual(['empirical', 'durations']);
  for (const { material: insertion } of offers) {
    expect(getLog(insertData(MODEL, insertion, 'use'))).toEqual(getLog(MODEL.replace('for(1)', 'for 1.5')));
  }
  expect(getModelUnitText(parseModelText(`model "Bank" unit "хв"\n${MODEL}`))).toBe('хв');
});
