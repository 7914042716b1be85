import { describe, expect, test } from 'vitest';
import { formatNotice } from '../../../engine/experiment/run-json.ts';
import { reportSweep } from '../../../engine/experiment/sweep/report.ts';
import { formatSweepConclusion } from '../../../engine/report/experiments/sweep-tables.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { readCaseText } from '../debugger/support.js';
import { listNoticeCodes, runExperiment } from './runs.js';

const listOverloaded = (text, overrides) =>
  runExperiment(text, overrides).result.warnings.flatMap(({ code, params }) =>
    code === 'overload' ? params.name : [],
  );

describe('a deadlock', () => {
  const text = readCaseText('diagnosis/deadlock-under-arrivals');

  test('is reported with its processes, time and replication count', () => {
    const { warnings } = runExperiment(readCaseText('diagnosis/deadlock-beside-a-loop')).result;
    expect(warnings.map((warning) => formatNotice(warning, createTranslator('en')))).toEqual([
      expect.stringMatching(/^Deadlock at time 3: .* A, B blocks P#1, Q#1 .*line 6, replication 1.*: 1 of 1\./),
    ]);
  });

  test('is counted in the replications that do not drain once arrivals end', () => {
    const limited = text.replaceAll('{ start', 'limit 12 { start');
    const { stuck, warnings } = runExperiment(limited, { until: 10_000 }).result;
    expect(warnings[0].params).toMatchObject({ deadlockCount: stuck.length, replication: stuck[0].replication });
  });

  test('hides no overload of an unrelated resource', () => {
    const slow = 'resource Desk\nprocess Client { use Desk for 2 }\nsource Door rate 1 { start Client }';
    expect(listOverloaded(`${text}\n${slow}`, { replications: 5 })).toEqual(['Desk']);
  });

  test('is not called overload at a resource upstream of it', () => {
    const upstream = `resource Hall capacity 3\n${text.replaceAll('{ seize', '{ seize Hall; seize')}`;
    expect(listNoticeCodes(runExperiment(upstream, { until: 5000 }).result.warnings)).toEqual(['deadlock']);
  });

  test('rules a scenario out of a sweep, even if no other is left', () => {
    const runForkSweep = (...counts) =>
      reportSweep(
        [{ name: 'forks', values: counts }],
        counts.map((count) => ({ values: [count], label: `forks = ${count}` })),
        { goal: { direction: 'minimize', metric: 'forks' }, constraints: [], shown: [] },
        ({ values: [count] }) => ({ id: Number(count), run: runExperiment(text, { set: [['forks', count]] }) }),
      );
    expect(runForkSweep('1', '4').rows.map(({ standing }) => standing)).toEqual([null, 'best']);
    expect(formatSweepConclusion(runForkSweep('1'), createTranslator('en'))).toEqual([
      expect.stringMatching(/^No scenario/),
      'Ruled out by a deadlock: forks = 1.',
    ]);
  });
});

describe('a varying flow', () => {
  // The mean rate is 0.19 over a cycle of 1080, and the peak takes the first half.
  const RATES = 'source Door rate [0.3, 0.4, 0.4, 0.05, 0, 0] per 180 { start Client }';
  const createClient = (service) => `resource Desk capacity 2\nprocess Client { use Desk for exponential(${service}) }`;
  // The nested request keeps the load from being read off the text.
  const createNested = (service) =>
    `resource Desk capacity 2; resource Pen capacity 9\nprocess Client { seize Desk; use Pen for exponential(${service}) }`;
  const MODELS = {
    'a list of rates': (service) => `${createClient(service)}\n${RATES}`,
    'a list of rates and a nested request': (service) => `${createNested(service)}\n${RATES}`,
    'an interval that reads the clock': (service) =>
      `${createClient(service)}\nsource Door every exponential(if time % 1080 < 540 then 2.8 else 40) { start Client }`,
    'an interval from a table of hours': (service) =>
      `${createClient(service)}\nparam gaps = [2.8, 40]\nfunction gap(t) = gaps[floor(t / 540) % 2 + 1]
       source Door every exponential(gap(time)) { start Client }`,
    'an interval that a schedule sets': (service) =>
      `${createClient(service)}\nvar gap = 1\nprocess Day { loop { gap = 2.8; hold 540; gap = 40; hold 540 } }\nstart Day
       source Door every exponential(gap) { start Client }`,
    'a capacity in shifts': (service) =>
      `${createClient(service)}\nprocess Day { loop { Desk.capacity = 1; hold 540; Desk.capacity = 3; hold 540 } }\nstart Day
       source Door rate 0.19 { start Client }`,
  };

  describe.each(Object.entries(MODELS))('with %s', (_, createModel) => {
    test.each([540, 1080, 1620, 2700, 11_340])('is no overload at load 0.8, until %d', (until) => {
      expect(listOverloaded(createModel(8.4), { until, replications: 12 })).toEqual([]);
    });

    test.each([1080, 2700, 11_340])('is an overload at load 1.3, until %d', (until) => {
      expect(listOverloaded(createModel(13.7), { until, replications: 12 })).toEqual(['Desk']);
    });
  });

  test('is judged exactly where the text fixes the load', () => {
    // The load is 1 at a mean service time of 10.43.
    expect(listOverloaded(MODELS['a list of rates'](10.4), { until: 540, replications: 12 })).toEqual([]);
    expect(listOverloaded(MODELS['a list of rates'](10.5), { until: 100 })).toEqual(['Desk']);
  });

  test('is an overload within one peak if the rest of the cycle cannot make up for it', () => {
    expect(listOverloaded(`${createNested(16)}\n${RATES}`, { until: 540, replications: 12 })).toEqual(['Desk']);
  });

  test.each([1080, 5400])('is no overload where clients balk, until %d', (until) => {
    const balking = `${createClient(30).replace('use', 'if Desk.queue > 60 { exit }; use')}\n${RATES}`;
    expect(listOverloaded(balking, { until, replications: 12 })).toEqual([]);
  });

  test('hides no overload of a resource that it does not feed', () => {
    const steady = 'resource Lathe\nprocess Part { use Lathe for exponential(2) }\nsource Feed rate 1 { start Part }';
    expect(listOverloaded(`${createNested(8)}\n${RATES}\n${steady}`, { until: 540, replications: 5 })).toEqual([
      'Lathe',
    ]);
  });
});
