import { describe, expect, test } from 'vitest';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import { solveStateProbabilities } from '../../../engine/statistics/state-probabilities.ts';
import { buildQueueModel, findRunMetric, runExperiment } from './runs.js';

// Served 0–4, 4–8, 8–12 and 15–19, after waits of 0, 3, 6 and 0.
const FOUR_CLIENTS = `run until 20 period 5
resource Desk
process Client { use Desk for 4 }
source Door at [0, 1, 2, 15] { start Client }
`;

const evaluateOutput = (text, formula) => findRunMetric(runExperiment(`${text}\noutput x = ${formula}`), 'x').mean;
const findSeries = (series, name) => series.find((candidate) => candidate.name === name);
const listErrorCodes = (text, overrides) => checkModelText(text, overrides).diagnostics.map(({ code }) => code);

describe('outputs', () => {
  test.each([
    ['quantile(Desk.wait, 0.5)', 0],
    ['quantile(Desk.wait, 0.75)', 3],
    ['quantile(Desk.wait, 1)', 6],
    ['quantile(Desk.hold, 0.5)', 4],
    ['within(Desk.wait, 3)', 0.75],
    ['within(Desk.wait, 2.999)', 0.5],
    ['within(Client.life, 4)', 0.5],
    ['probability(Desk.queue, 2)', 0.1],
    ['probability(Client.live, 0)', 0.2],
    ['probability(Desk.queue, 1000)', 0],
    ['sum(probability(Desk.queue, k) for k in 1..5)', 0.35],
    ['Desk.wait.zeros', 2],
    ['Desk.wait.nonzeroMean', 4.5],
    ['Desk.hold.mean', 4],
  ])('%s is %d', (formula, expected) => expect(evaluateOutput(FOUR_CLIENTS, formula)).toBeCloseTo(expected, 12));

  test('a threshold includes a duration that differs from it only by rounding', () => {
    const text = 'process P { hold 0.3 }\nsource S every 0.7 limit 1000 { start P }';
    expect(evaluateOutput(text, 'within(P.life, 0.3)')).toBe(1);
    expect(evaluateOutput(text, 'within(P.life, 0.299999)')).toBe(0);
  });

  test('quantiles of tallies are within 1 % on both sides of zero, and undefined without observations', () => {
    const text = 'tally T[2]\nprocess P { for i in 1..1000 { record (i - 500) * 1.37 in T[1] } }\nstart P';
    expect(evaluateOutput(text, 'quantile(T[1], 0.07)') / (-430 * 1.37)).toBeCloseTo(1, 2);
    expect(evaluateOutput(text, 'quantile(T[1], 0.95)') / (450 * 1.37)).toBeCloseTo(1, 2);
    expect(evaluateOutput(text, 'quantile(T[2], 0.5)')).toBeNull();
    expect(evaluateOutput(text, 'within(T[2], 1)')).toBeNull();
  });

  test('a sample beyond the charted ones has quantiles', () => {
    const text = 'tally T[300]\nprocess P { for i in 1..9 { record i in T[300] } }\nstart P';
    expect(evaluateOutput(text, 'quantile(T[300], 0.5)')).toBe(5);
  });

  test('a variable has a probability for any value', () => {
    const text = 'run until 10\nvar v = -2.5\nprocess P { hold 3; v = 700 }\nstart P';
    expect(evaluateOutput(text, 'probability(v, -2.5)')).toBe(0.3);
    expect(evaluateOutput(text, 'probability(v, 700)')).toBe(0.7);
  });

  test.each([
    ['output x = quantile(Desk.queue, 0.5)', 'sample-expected'],
    ['output x = probability(Desk.wait, 0)', 'level-expected'],
    ['output x = quantile(Desk.wait, 95)', 'bad-quantile'],
    ['level x = within(Desk.wait, 1)', 'only-in-outputs'],
  ])('%s is rejected', (line, code) => expect(listErrorCodes(FOUR_CLIENTS + line)).toEqual([code]));

  test('a call that a command names becomes a metric', () => {
    const call = 'within(desk.wait,3)';
    const overrides = addMetricCalls({}, ['Desk.wait.mean', call]);
    expect(findRunMetric(runExperiment(FOUR_CLIENTS, overrides), call).mean).toBe(0.75);
    expect(listErrorCodes(FOUR_CLIENTS, { metrics: ['within(Desk.queue, 3)'] })).toEqual(['sample-expected']);
  });
});

describe('charts of a resource', () => {
  // Two units are held from 0 to 6, which is 2 beyond the end of their shift.
  const { result } = runExperiment(`run until 8
resource Crew capacity [2, 0] per 4
process Job { use Crew units 2 for 6 }
start Job`);

  test('the capacity is the scheduled one, even while more units are busy', () => {
    const getValues = (curves) =>
      [1, 5, 7].map((time) => {
        const { width, means } = findSeries(curves, 'Crew.busy');
        return means[Math.floor(time / width)];
      });
    expect(getValues(result.capacities)).toEqual([2, 0, 0]);
    expect(getValues(result.curves)).toEqual([2, 2, 0]);
  });
});

test('a wait between two times that differ only by rounding is a zero wait', () => {
  // Each event time is rounded, so the two holds end one step of the time grid later than the single hold.
  const text = `resource R
process First(a, b) { seize R; hold a; hold b; release R }
process Second(c) { hold c; use R for 1 }
start First(1.00000000000001, 1.00000000000001)
start Second(2.00000000000002)`;
  expect(evaluateOutput(text, 'R.wait.zeros')).toBe(2);
});

describe('periods', () => {
  test('a wait counts where it began, and an entry where it happened', () => {
    const { periods } = runExperiment(`${FOUR_CLIENTS}output onTime = 100 * within(Desk.wait, 0)`).result;
    const getMeans = (name) => findSeries(periods.metrics, name).means;
    expect(getMeans('Desk.wait.mean')).toEqual([3, null, null, 0]);
    expect(getMeans('Desk.entries')).toEqual([2, 1, 0, 1]);
    expect(getMeans('Client.created')).toEqual([3, 0, 0, 1]);
    expect(getMeans('Desk.utilization')).toEqual([1, 1, 0.4, 0.8]);
    expect(getMeans('Desk.queue.max')).toEqual([2, 1, 0, 0]);
    expect(getMeans('onTime')).toEqual([33.33333333, null, null, 100]);
  });

  test('minima, deviations, quantiles and state probabilities are given by period', () => {
    const outputs = 'output median = quantile(Desk.wait, 0.5)\noutput one = probability(Desk.queue, 1)';
    const { periods } = runExperiment(FOUR_CLIENTS + outputs).result;
    const getMeans = (name) => findSeries(periods.metrics, name).means;
    expect(getMeans('Client.life.min')).toEqual([4, null, null, 4]);
    expect(getMeans('Desk.wait.sd')).toEqual([3, null, null, null]);
    expect(getMeans('Desk.wait.zeros')).toEqual([1, 0, 0, 1]);
    expect(getMeans('Desk.wait.nonzeroMean')).toEqual([4.5, null, null, null]);
    expect(getMeans('Desk.busy.min')).toEqual([1, 1, 0, 0]);
    expect(getMeans('Client.inside')).toEqual([2, 1, 0, 0]);
    expect(getMeans('median')).toEqual([3, null, null, 0]);
    expect(getMeans('one')).toEqual([0.4, 0.6, 0, 0]);
  });

  test('a variable has its value at the end of each period, and an output that reads it has none', () => {
    const text = 'run until 4 period 2\nvar total = 0\nsource S at [0, 1, 3] { total += 5 }\noutput half = total / 2';
    const { metrics } = runExperiment(text).result.periods;
    expect(findSeries(metrics, 'total').means).toEqual([10, 15]);
    expect(findSeries(metrics, 'half')).toBeUndefined();
  });

  test('only the time after the warm-up counts', () => {
    const { periods } = runExperiment(FOUR_CLIENTS, { warmup: 11 }).result;
    expect(periods.firstIndex).toBe(2);
    expect(findSeries(periods.metrics, 'Desk.busy.mean').means).toEqual([0.25, 0.8]);
  });

  test('the arrivals of a varying flow have intervals around their intensities', () => {
    const text = 'run until 20 period 10 replications 200\nprocess P { }\nsource S rate [1, 3] per 10 { start P }';
    const { means, halfWidths } = findSeries(runExperiment(text).result.periods.metrics, 'P.created');
    [10, 30].forEach((expected, i) => {
      expect(Math.abs(means[i] - expected)).toBeLessThan(2 * halfWidths[i]);
      expect(halfWidths[i] / (1.97 * Math.sqrt(expected / 200))).toBeCloseTo(1, 0);
    });
  });

  test('too many periods are rejected, or cut off if the run has no horizon', () => {
    expect(listErrorCodes('run until 1001 period 1')).toEqual(['too-many-periods']);
    expect(listErrorCodes('run period 0')).toEqual(['bad-period']);
    const { periods } = runExperiment('run period 1\nprocess P { hold 5000 }\nstart P').result;
    expect([periods.isTruncated, periods.metrics[0].means.length]).toEqual([true, 1000]);
  });
});

describe('state probabilities', () => {
  test('the formulas give the textbook values', () => {
    expect(solveStateProbabilities(0.8, 1, Infinity)(3)).toBeCloseTo(0.2 * 0.8 ** 3, 12);
    expect(solveStateProbabilities(1, 2, Infinity)(0)).toBeCloseTo(1 / 3, 12);
    // The weights of M/M/2/4 at an offered load of 4 are 1, 4, 8, 16 and 32.
    expect([0, 4, 5].map(solveStateProbabilities(4, 2, 2))).toEqual([1 / 61, 32 / 61, 0]);
  });

  test('those of M/M/2/5 agree with the formula', () => {
    const text = buildQueueModel({
      resource: 'capacity 2 queue 3',
      every: 'exponential(0.5)',
      run: 'until 2000 replications 20',
    });
    const { states } = runExperiment(text).result;
    expect(states.map(({ name, means }) => [name, means.length])).toEqual([
      ['R.busy', 3],
      ['R.queue', 4],
      ['Job.live', 6],
    ]);
    for (const { means, halfWidths, theory } of states)
      means.forEach((mean, state) => expect(Math.abs(mean - theory[state])).toBeLessThan(2 * halfWidths[state]));
  });

  test('a state that few replications reach is averaged over all', () => {
    const text = 'run until 1 replications 50\nprocess P { hold 2 }\nsource S at [0] { if chance(0.3) { start P } }';
    const run = runExperiment(text);
    const { means, halfWidths } = findSeries(run.result.states, 'P.live');
    expect(means[1]).toBeCloseTo(findRunMetric(run, 'P.live.mean').mean, 9);
    expect(halfWidths[1]).toBeCloseTo(findRunMetric(run, 'P.live.mean').halfWidth, 9);
  });
});

test('statement counts add up over the calls of a procedure, and leave out what a wait has not reached', () => {
  const text =
    'run until 5\nprocedure Rest(d) { hold d }\nprocess P { Rest(1); Rest(P.created); print 1 }\nstart P times 3\nstart P at 3';
  const { statements } = runExperiment(text).result;
  expect(statements.map(({ from, to, count }) => [text.slice(from, to), count])).toEqual([
    ['hold d', 8],
    ['Rest(1)', 4],
    ['Rest(P.created)', 4],
    ['print 1', 3],
  ]);
});
