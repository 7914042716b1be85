import { describe, expect, test } from 'vitest';
import { compareRuns } from '../../../engine/experiment/compare/compare.ts';
import { buildForestPlot } from '../../../engine/experiment/compare/forest.ts';
import { alignTimeUnits } from '../../../engine/experiment/compare/unit-alignment.ts';
import { getSketchQuantile } from '../../../engine/statistics/sketch.ts';
import { findDivergence } from '../../../engine/debugger/divergence.ts';
import { openSession } from '../debugger/support.js';
import { listNoticeCodes, buildQueueModel, runExperiment } from './runs.js';

const compareNumberedRuns = (...runs) => compareRuns(runs.map((run, i) => ({ id: i + 1, name: '', ...run })));
const listVerdicts = ({ metrics }) => [...new Set(metrics.map(({ verdict }) => verdict))];
const TELLERS = `param tellers = 1\n${buildQueueModel({ resource: 'capacity tellers' })}`;

test('a run is the same as itself', () => {
  const [comparison] = compareNumberedRuns(
    runExperiment(TELLERS),
    runExperiment(TELLERS.replaceAll('\n', '\r\n')),
  ).comparisons;
  expect(comparison).toMatchObject({ paired: true, method: 'paired', changes: { values: [], text: [] } });
  expect(listVerdicts(comparison)).toEqual(['same']);
});

test('metrics are sorted by significance, then headline first', () => {
  const [{ metrics }] = compareNumberedRuns(
    runExperiment(TELLERS),
    runExperiment(TELLERS, { set: [['tellers', '2']] }),
  ).comparisons;
  expect(metrics.slice(0, 4).map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(
    ['R.utilization', 'R.queue.mean', 'R.wait.mean', 'Job.life.mean'].map((name) => `${name} lower`),
  );
  expect(metrics.find(({ name }) => name === 'Job.created').verdict).toBe('same');
  expect(metrics.at(-1).verdict).toBe('same');
});

test('changed parameters, priorities, settings and lines are reported', () => {
  const changed = runExperiment(TELLERS.replace('exponential(1)', '0.5'), {
    set: [
      ['tellers', '2'],
      ['Job.priority', '-3'],
    ],
    until: 100,
  });
  const report = compareNumberedRuns(runExperiment(TELLERS), changed);
  const { values, text } = report.comparisons[0].changes;
  expect(values).toEqual([
    { kind: 'parameter', name: 'tellers', before: '1', after: '2' },
    { kind: 'priority', name: 'Job', before: '0', after: '-3' },
    { kind: 'setting', name: 'until', before: '500', after: '100' },
  ]);
  expect(text.flat().filter(({ sign }) => sign !== ' ')).toEqual([
    { sign: '-', line: 5, text: expect.stringContaining('exponential(1)') },
    { sign: '+', line: 5, text: expect.stringContaining('0.5') },
  ]);
  expect(listNoticeCodes(report.warnings)).toEqual(['other-span']);
});

test('single random replications get no verdict, and an overload is recalled', () => {
  const report = compareNumberedRuns(
    runExperiment(buildQueueModel({ run: 'until 500' })),
    runExperiment(buildQueueModel({ run: 'until 500', service: '9' })),
  );
  expect(listVerdicts(report.comparisons[0])).toEqual(['unclear']);
  expect(listNoticeCodes(report.warnings)).toEqual(['one-replication', 'one-replication', 'overload']);
});

test('models without draws are compared exactly', () => {
  const runWithService = (service) => runExperiment(buildQueueModel({ every: '4 first 0', service, run: 'until 400' }));
  const report = compareNumberedRuns(runWithService('2'), runWithService('1'));
  const [{ method, metrics }] = report.comparisons;
  expect(method).toBe('exact');
  expect(metrics[0]).toMatchObject({ name: 'R.utilization', difference: -0.25, verdict: 'lower' });
  expect(buildForestPlot(report).runs[0].marks[0]).toEqual({ row: 0, percent: -50, halfWidth: 0, real: true });
});

test('a failed run is refused', () => {
  expect(() =>
    compareNumberedRuns(runExperiment(TELLERS), runExperiment('process P { assert false }\nstart P')),
  ).toThrow('compare:failed-run');
});

describe('runs in different time units', () => {
  /** One system, whatever `unitsPerMinute` is. */
  const createText = (unit, unitsPerMinute, service = 1) => `
model "Desk" ${unit ? `unit "${unit}"` : ''}
run until ${500 * unitsPerMinute} warmup ${50 * unitsPerMinute} replications 10
resource R
process Job { use R for exponential(${service * unitsPerMinute}) }
source Door every exponential(${2 * unitsPerMinute}) { start Job }
output meanWait = R.wait.mean
`;
  const createRun = (...parameters) => runExperiment(createText(...parameters));
  const findMetric = ({ metrics }, name) => metrics.find((metric) => metric.name === name);

  test('one system in minutes and in seconds is the same in every metric', () => {
    const seconds = createRun('сек.', 60);
    const original = structuredClone(seconds);
    const { comparisons, warnings } = compareNumberedRuns(createRun('min', 1), seconds);
    expect(listVerdicts(comparisons[0])).toEqual(['same']);
    const { first, second } = findMetric(comparisons[0], 'Job.life.mean');
    expect(second.mean).toBeCloseTo(first.mean, 9);
    expect(second.halfWidth).toBeCloseTo(first.halfWidth, 9);
    expect(findMetric(comparisons[0], 'meanWait')).toBeUndefined();
    expect(warnings).toEqual([
      { code: 'unit-converted', params: { id: 2, from: 'сек.', to: 'min' } },
      { code: 'unit-omitted', params: { id: 2, names: 'meanWait' } },
    ]);
    expect(comparisons[0].changes.values).toContainEqual({
      kind: 'setting',
      name: 'until',
      before: '500',
      after: '30000',
    });
    expect(seconds).toEqual(original);
  });

  test('a faster system in seconds is lower, although its numbers are larger', () => {
    const [comparison] = compareNumberedRuns(createRun('min', 1), createRun('s', 60, 0.9)).comparisons;
    expect(findMetric(comparison, 'Job.life.mean').verdict).toBe('lower');
  });

  test('charts are converted', () => {
    const [minutes, seconds] = alignTimeUnits([createRun('min', 1), createRun('s', 60)]).runs.map(({ result }) => {
      const { width, means } = result.curves.find(({ name }) => name === 'Job.life');
      const { sketch } = result.observations.find(({ name }) => name === 'Job.life');
      return [width * means.length, means.at(-2), getSketchQuantile(sketch, 0.9)];
    });
    seconds.forEach((value, index) => expect(value / minutes[index]).toBeCloseTo(1, 1));
  });

  test.each([
    ['min', 'хв'],
    ['tick', 'Tick'],
    ['', 'min'],
  ])('%j and %j need no conversion', (firstUnit, secondUnit) => {
    const { comparisons, warnings } = compareNumberedRuns(createRun(firstUnit, 1), createRun(secondUnit, 1));
    expect(warnings).toEqual([]);
    expect(findMetric(comparisons[0], 'meanWait').verdict).toBe('same');
  });

  test.each([
    [['min', 'tick'], 'compare:unknown-unit'],
    [['tick', 'min'], 'compare:unknown-unit'],
    [['min', '', 's'], 'compare:missing-unit'],
  ])('%j are refused', (units, code) => {
    expect(() => compareNumberedRuns(...units.map((unit) => createRun(unit, 1)))).toThrow(code);
  });

  test('runs diverge only where their converted times differ', () => {
    const findKind = (text) => findDivergence(openSession(createText('min', 1)).run, openSession(text).run).kind;
    expect(findKind(createText('s', 60))).toBe('same');
    expect(findKind(createText('s', 60, 1.001))).toBe('parted');
  });
});

test('a drained run is flagged against an undrained one, but not against another drained one', () => {
  const [drained, undrained] = [' drain', ''].map((clause) =>
    runExperiment(`run until 10${clause}; resource R; process P { use R for 1.5 }; source S every 2 { start P }`),
  );
  const listWarnings = (...runs) => listNoticeCodes(compareNumberedRuns(...runs).warnings);
  expect(listWarnings(undrained, drained)).toEqual(['drained']);
  expect(listWarnings(drained, undrained)).toEqual(['undrained']);
  expect(listWarnings(drained, drained)).toEqual([]);
});
