import { describe, expect, test } from 'vitest';
import { chooseBest } from '../../../engine/experiment/sweep/best.ts';
import { listScenarios, selectShard } from '../../../engine/experiment/sweep/plan.ts';
import { readConstraint } from '../../../engine/experiment/sweep/query.ts';
import { readValues } from '../../../engine/experiment/sweep/values.ts';

test.each([
  ['1..4', '1 2 3 4'],
  [' 3 .. 1 ', '3 2 1'],
  ['−1…1', '-1 0 1'],
  ['0.1..0.3 step 0.1', '0.1 0.2 0.3'],
  ['-0.3..0.1:0.1', '-0.3 -0.2 -0.1 0 0.1'],
  ['0,5..2 STEP 0,5', '0.5 1 1.5 2'],
  ['1..10 by 4', '1 5 9'],
  ['1,2,5', '1 2 5'],
  ['1, 2, 2.0, 5,', '1 2 5'],
  ['0,5; 1,5', '0.5 1.5'],
  ['0,5; 1,125', '0.5 1.125'],
  ['0,5 1,5', '0.5 1.5'],
  ['1 000; 2 500', '1000 2500'],
  ['1 000..2 000 step 500', '1000 1500 2000'],
  ['100 200 300', '100 200 300'],
  ['true,false', 'true false'],
  ['[1,2],[3,4]', '[1,2] [3,4]'],
  ['1/3, 1/2', '1/3 1/2'],
])('the values %s', (text, values) => expect(readValues(text).join(' ')).toBe(values));

test.each([
  ['', 'bad-values'],
  ['1..', 'bad-values'],
  ['0.1..0.9', 'needs-step'],
  ['1,5..8', 'needs-step'],
  ['1..2 step 0', 'needs-step'],
  ['0,5, 1,5', 'unclear-list'],
  ['0,1,0,2,0,3', 'unclear-list'],
  ['0,05', 'unclear-list'],
  ['1 000 2 500', 'unclear-list'],
  ['1..n', 'bad-values'],
  ['1,000..5,000', 'unclear-comma'],
  ['1,500; 2,500', 'unclear-comma'],
  ['1..1e9', 'too-many'],
  ['1..1e999 step 1', 'too-many'],
])('the values "%s" are refused', (text, code) => expect(() => readValues(text)).toThrow(code));

test('a constraint is read as typed', () => {
  expect(readConstraint('Каса.wait.mean ≤ 2,5')).toEqual({ metric: 'Каса.wait.mean', relation: '<=', bound: 2.5 });
  for (const text of ['x', 'x = 2', '< 2', '1 < x < 2', 'x < y'])
    expect(() => readConstraint(text)).toThrow('bad-constraint');
  expect(() => readConstraint('x < 1,500')).toThrow('unclear-comma');
});

test('scenarios are every combination, and shards share them out', () => {
  const base = {
    text: '',
    overrides: {
      seed: 3,
      set: [
        ['A', '9'],
        ['c', '1'],
      ],
    },
  };
  const scenarios = listScenarios({
    base,
    factors: [
      { name: 'a', values: ['1', '2'] },
      { name: 'b', values: ['3', '4'] },
    ],
  });
  expect(scenarios[1].request.overrides).toEqual({
    seed: 3,
    set: [
      ['c', '1'],
      ['a', '1'],
      ['b', '4'],
    ],
  });
  expect(
    [1, 2, 3].map((index) => selectShard(scenarios, { index, count: 3 }).map(({ values }) => values.join(''))),
  ).toEqual([['13', '24'], ['14'], ['23']]);
});

describe('the best scenario', () => {
  const NOISE = [-1, 1, -1, 1, 0, 0];
  /** Each metric is a mean and how far its replications stray; the half-width is about 0.94 times that. */
  const createScenario = (name, metrics, overloaded = false) => ({
    name,
    overloaded,
    read(metric) {
      const [mean, spread] = metrics[metric];
      return { values: Float64Array.from(NOISE, (noise) => mean + spread * noise), random: true, seed: name };
    },
  });
  function selectBestNames(direction, constraints, ...scenarios) {
    const choice = chooseBest(scenarios, { metric: 'cost', direction }, constraints);
    return choice && [choice.best, ...choice.ties].map(({ name }) => name);
  }
  const WAIT = [{ metric: 'wait', relation: '<', bound: 2 }];

  test('is returned with the statistically indistinguishable ones', () => {
    const scenarios = [
      createScenario(1, { cost: [10, 1] }),
      createScenario(2, { cost: [10.5, 1] }),
      createScenario(3, { cost: [20, 1] }),
    ];
    expect(selectBestNames('minimize', [], ...scenarios)).toEqual([1, 2]);
    expect(selectBestNames('maximize', [], ...scenarios)).toEqual([3]);
  });

  test('surely meets the constraints, with a cheaper borderline one as its rival', () => {
    const scenarios = [9, 1.9, 1, 0.5].map((wait, i) => createScenario(i + 1, { cost: [i, 0], wait: [wait, 0.3] }));
    expect(selectBestNames('minimize', WAIT, ...scenarios)).toEqual([3, 2]);
    expect(selectBestNames('minimize', WAIT, ...scenarios.slice(0, 2))).toEqual([2]);
    expect(selectBestNames('minimize', WAIT, scenarios[0])).toBeNull();
  });

  test('is not an overloaded one', () => {
    expect(
      selectBestNames('minimize', [], createScenario(1, { cost: [1, 0] }, true), createScenario(2, { cost: [2, 0] })),
    ).toEqual([2]);
  });
});
