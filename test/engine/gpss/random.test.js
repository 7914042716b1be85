import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getGpssReport, runGpssText } from '../../support/simulate-gpss.js';

const readCaseFile = (name) => readFileSync(new URL(`../../cases/gpss/${name}`, import.meta.url), 'utf8');
const referenceCases = readCaseFile('models.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Reports have three decimals. */
function addPrintTolerance(value) {
  if (typeof value !== 'object') return typeof value === 'number' ? expect.closeTo(value, 2.99) : value;
  if (Array.isArray(value)) return value.map(addPrintTolerance);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, addPrintTolerance(member)]));
}

test.each(referenceCases)('$name gives the report of an independent interpreter', ({ file, start, expected }) => {
  expect(getGpssReport(readCaseFile(file), { start })).toMatchObject(addPrintTolerance(expected));
});

const EULER = 0.5772156649;
const MEANS = {
  'BETA(1,1,5,2,6)': 2,
  'BINOMIAL(1,10,0.3)': 3,
  'DUNIFORM(1,1,6)': 3.5,
  'EXPONENTIAL(1,1,2)': 3,
  'EXTVALA(1,1,2)': 1 + 2 * EULER,
  'EXTVALB(1,1,2)': 1 - 2 * EULER,
  'GAMMA(1,1,2,3)': 7,
  'GEOMETRIC(1,0.25)': 3,
  'INVGAUSS(1,1,2,3)': 3,
  'INVWEIBULL(1,0,1,4)': 1.2254167, // Γ(3/4)
  'LAPLACE(1,1,2)': 1,
  'LOGISTIC(1,1,2)': 1,
  'LOGLAPLACE(1,0,1,4)': 16 / 15,
  'LOGLOGIS(1,0,1,4)': Math.PI / 4 / Math.SQRT1_2,
  'LOGNORMAL(1,0,1,0.5)': Math.exp(1.125),
  'NEGBINOM(1,2,0.25)': 6,
  'NORMAL(1,5,2)': 5,
  'PARETO(1,3,4)': 4,
  'PEARSON5(1,0,8,5)': 2,
  'PEARSON6(1,0,2,3,7)': 1,
  'POISSON(1,4)': 4,
  'TRIANGULAR(1,0,9,3)': 4,
  'UNIFORM(1,2,6)': 4,
  'WEIBULL(1,0,2,2)': Math.sqrt(Math.PI),
};

test('each distribution has its theoretical mean', () => {
  const calls = Object.keys(MEANS);
  const sampleCount = 20_000;
  const { tables } = getGpssReport(
    [
      ...calls.map((call, i) => `DRAW_${i} TABLE (${call}),0,1,2`),
      'GENERATE 1',
      ...calls.map((_, i) => `TABULATE DRAW_${i}`),
      `TERMINATE 1 ¦ START ${sampleCount}`,
    ].join('\n'),
  );
  calls.forEach((call, i) => {
    const { mean, sd } = tables[`DRAW_${i}`];
    expect(Math.abs(mean - MEANS[call]), call).toBeLessThan((4 * sd) / Math.sqrt(sampleCount));
  });
});

test('only a draw whose algorithm is not established gets the notice', () => {
  const listWarnings = (call) => runGpssText(`GENERATE (${call}) ¦ TERMINATE 1 ¦ START 5`).warnings;
  expect(listWarnings('GAMMA(1,0,1,2)')).toMatchObject([{ code: 'gpss-digits-differ', line: 1 }]);
  expect(listWarnings('EXPONENTIAL(1,0,1)')).toEqual([]);
});

const formatQueue = (
  meanInterval,
) => `GENERATE (EXPONENTIAL(1,0,${meanInterval})) ¦ QUEUE LINE ¦ SEIZE DESK ¦ DEPART LINE
  ADVANCE (EXPONENTIAL(2,0,1)) ¦ RELEASE DESK ¦ TERMINATE 1 ¦ START 10000`;

test('replications of M/M/1 at load 0.5 agree with theory', () => {
  const { metrics, warnings } = runGpssText(formatQueue(2), { replications: 20 });
  expect(warnings).toEqual([]);
  for (const [name, expected] of Object.entries({
    'DESK.utilization': 0.5,
    'LINE.wait.mean': 1,
    'LINE.size.mean': 0.5,
  })) {
    const { mean, halfWidth } = metrics.find((metric) => metric.name === name);
    expect(halfWidth).toBeLessThan(0.1 * expected);
    expect(Math.abs(mean - expected), name).toBeLessThan(2 * halfWidth);
  }
});

test('an overloaded queue gets a warning', () => {
  expect(runGpssText(formatQueue(0.8)).warnings).toMatchObject([{ code: 'overload', params: { name: 'LINE' } }]);
});
