import { expect, test } from 'vitest';
import { evaluateConstantSyntax } from '../../../../../engine/frontends/plab/edits/constants.ts';
import {
  getCallDensity,
  matchDistributionCall,
  DISTRIBUTION_NAMES,
} from '../../../../../engine/frontends/plab/edits/distributions.ts';
import { convertDistribution } from '../../../../../engine/frontends/plab/edits/means.ts';
import { parseModelText, parseExpression } from '../../../../../engine/frontends/plab/syntax/parse.ts';

function convertSource(source, distribution) {
  const tree = parseModelText(`param svc = 2.5\nfunction f() = ${source}`);
  return convertDistribution(tree, tree.declarations[1].value, distribution);
}

/** The mean by the distribution's density, with `svc` at `parameterValue`. */
function computeMean(source, parameterValue) {
  const tree = parseModelText(`param svc = ${parameterValue}`);
  const { expression, diagnostics } = parseExpression(source);
  expect(diagnostics).toEqual([]);
  const draw = matchDistributionCall(expression);
  return draw ? getCallDensity(tree, draw).mean : evaluateConstantSyntax(tree, expression);
}

test.each([
  ['exponential(svc)', 'erlang', 'erlang(2, svc)'],
  ['exponential(60/load)', 'erlang', 'erlang(2, 60/load)'],
  ['exponential(times[kind])', 'value', 'times[kind]'],
  ['exponential(svc)', 'uniform', 'uniform(svc / 2, svc * 1.5)'],
  ['uniform(svc / 2, svc * 1.5)', 'exponential', 'exponential(svc)'],
  ['uniform(a, b)', 'triangular', 'triangular(a, a / 2 + b / 2, b)'],
  ['svc ± 2', 'uniform', 'uniform(svc - 2, svc + 2)'],
  ['uniform(svc - 2, svc + 2)', 'spread', 'svc ± 2'],
  ['normal(svc, sd)', 'lognormal', 'lognormal(svc, sd)'],
  ['gamma(k, a + b)', 'value', 'k * (a + b)'],
  ['a + b', 'spread', '(a + b) ± (a / 2 + b / 2)'],
  ['setup + exponential(a - b) * 2', 'exponential', 'exponential(setup + (a - b) * 2)'],
  ['if big then 8 else 2', 'gamma', 'gamma(2, (if big then 8 else 2) / 2)'],
  ['svc', 'randint', 'randint(floor(svc / 2), ceil(svc * 1.5))'],
  ['svc', 'binomial', 'binomial(ceil(svc * 2), 0.5)'],
  ['1.23456789', 'exponential', 'exponential(1.23456789)'],
  ['0.25', 'beta', 'beta(1, 3)'],
  ['0.25', 'geometric', 'geometric(1)'],
  ['0', 'exponential', 'exponential(10)'],
  ['``', 'exponential', 'exponential(10)'],
  ['uniform(``, 3)', 'exponential', 'exponential(10)'],
  ['"text"', 'exponential', 'exponential(10)'],
])('%s converted to %s is %s', (source, distribution, expected) => {
  expect(convertSource(source, distribution)).toBe(expected);
});

test.each(DISTRIBUTION_NAMES.filter((distribution) => distribution !== 'beta'))(
  'a literal mean survives a conversion to %s and back',
  (distribution) => {
    const source = convertSource('8', distribution);
    expect(computeMean(source)).toBeCloseTo(8, 4);
    expect(convertSource(source, 'value')).toBe('8');
  },
);

// Beta has no mean above 1, and `evaluateConstantSyntax` cannot evaluate the rounding that randint and binomial need.
const CONVERTIBLE_DISTRIBUTIONS = DISTRIBUTION_NAMES.filter(
  (distribution) => !['beta', 'randint', 'binomial'].includes(distribution),
);

test.each(CONVERTIBLE_DISTRIBUTIONS)(
  'the mean follows its parameter from %s to every distribution',
  (firstDistribution) => {
    for (const secondDistribution of [...CONVERTIBLE_DISTRIBUTIONS, 'value']) {
      const source = convertSource(convertSource('svc + 1', firstDistribution), secondDistribution);
      expect(computeMean(source, 7), source).toBeCloseTo(8, 3);
      expect(computeMean(source, 19), source).toBeCloseTo(20, 3);
    }
  },
);
