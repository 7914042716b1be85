import { expect, test } from 'vitest';
import { writeOverrides } from '../../../../../engine/frontends/plab/edits/overrides.ts';

const MODEL = `run until 100 seed 3 // a day
param tellers = 2 // to vary
param cost = [1, 2]
process Job { hold 1 }
process Repair(x) priority x + 1 { hold 1 }
place Box queue
transition Fill type T to Box delay 1
`;

test('settings, parameters and priorities are written in place, and nothing else changes', () => {
  const set = [
    ['TELLERS', '9'],
    ['cost', '[3, 4]'],
    ['Job.priority', '-1'],
    ['Repair.priority', '5'],
    ['Fill.priority', '2'],
  ];
  expect(writeOverrides(MODEL, { until: 50, warmup: 5, set })).toEqual({
    text: `run until 50 seed 3 warmup 5 // a day
param tellers = 9 // to vary
param cost = [3, 4]
process Job priority -1 { hold 1 }
process Repair(x) priority 5 { hold 1 }
place Box queue
transition Fill type T to Box delay 1 priority 2
`,
    unwritten: [],
  });
});

test('a model without run settings gets them, and a horizon can be taken away', () => {
  expect(writeOverrides('param x = 1\n', { replications: 20, seed: 2 }).text).toBe(
    'param x = 1\nrun replications 20 seed 2\n',
  );
  expect(writeOverrides('run until 5 seed 1\n', { until: null }).text).toBe('run seed 1\n');
});

test('overrides without a source location are listed as unwritten', () => {
  expect(writeOverrides(MODEL, { set: [['A.Work.priority', '1']] })).toEqual({
    text: MODEL,
    unwritten: ['A.Work.priority'],
  });
});

test('the last spelling of a name counts, and the last line needs no line end', () => {
  const set = [
    ['x', '2'],
    [' X', '3'],
    ['T.priority', '4'],
  ];
  expect(writeOverrides('param x = 1\ntransition T type T to Box', { set, seed: 2 }).text).toBe(
    'param x = 3\ntransition T type T to Box priority 4\nrun seed 2\n',
  );
});

test('metric calls become outputs with unused names', () => {
  const text = 'resource Lane[2]\nvar Lane_1_queue_p0 = 1';
  const metrics = ['probability(Lane[1].queue, 0)', 'quantile(Lane[2].wait, 0.07)', ' WITHIN( Lane[2].wait,2.5)'];
  expect(writeOverrides(text, { metrics }).text.split('\n').slice(2)).toEqual([
    'output Lane_1_queue_p02 = probability(Lane[1].queue, 0)',
    'output Lane_2_wait_q7 = quantile(Lane[2].wait, 0.07)',
    'output Lane_2_wait_within2_5 = WITHIN( Lane[2].wait,2.5)',
    '',
  ]);
});
