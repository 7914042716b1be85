import { expect, test } from 'vitest';
import { compareWithReference } from './compare.js';

// `k` is 1, 2 and 3 in turn. The literal loop makes each draw when it is due, and the kernel a batch ahead where it can.
test.each([
  'random()',
  'if chance(0.1 * k) then 1 else 0',
  'k ± 1',
  '5 ± k',
  'uniform(0, k)',
  'randint(k, 9)',
  'exponential(k)',
  'normal(k, 1)',
  'normal(1, k)',
  'lognormal(k, 1)',
  'triangular(0, k, 4)',
  'erlang(k, 2)',
  'gamma(0.5, k)',
  'weibull(k, 2)',
  'beta(k, 0.5)',
  'pareto(3, k)',
  'poisson(10 * k)',
  'binomial(50 * k, 0.3)',
  'geometric(0.2 * k)',
  'discrete(k: 0.5, 7: 0.5)',
  'continuous(0: 0, k: 0.5, 7: 1)',
])('%s gives the values of its stream in order, whether its parameters change or not', (draw) => {
  const text = `tally Changing
    tally Constant
    process P { repeat 50 { for k in 1..3 { record ${draw} in Changing; record ${draw.replace(/\bk\b/, '2')} in Constant } } }
    start P`;
  expect(compareWithReference(text)).toEqual({ outcome: 'ended', difference: null });
});
