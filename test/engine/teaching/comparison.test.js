import { expect, test } from 'vitest';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { compareModels } from '../../../engine/teaching/comparison.ts';
import { DEFAULT_TOLERANCE_PERCENT } from '../../../engine/teaching/defaults.ts';
import { getOutcome } from '../../../engine/teaching/marks.ts';
import { alignStreams } from '../../../engine/teaching/stream-alignment.ts';

/** Set GRADING_TRIALS for a longer measurement. */
const TRIAL_COUNT = Number(process.env.GRADING_TRIALS ?? 6);
const QUEUE_METRICS = ['Desk.utilization', 'Desk.wait.mean', 'Desk.queue.mean', 'Guest.life.mean'];

const buildQueue = (service, run = 'until 480') => `run ${run}
resource Desk
process Guest { use Desk for ${service} }
source Door every exponential(5) { start Guest }`;

/** Other names give other random streams. */
const renameQueue = (text) => text.replaceAll('Desk', 'Till').replaceAll('Guest', 'Buyer').replace('Door', 'Street');

function gradeSubmission(
  text,
  answer,
  { seed = 1, names = [], isTimedOut = () => false, metrics = QUEUE_METRICS } = {},
) {
  const hasKey = typeof answer === 'string';
  const means = hasKey ? metrics.map((metric) => [metric, 0]) : Object.entries(answer);
  return compareModels({
    submission: checkModelText(text, { seed }).model,
    figures: means.map(([metric, mean]) => ({ metric, mean, halfWidth: null })),
    key: hasKey ? { model: checkModelText(answer, { seed }).model, metrics } : null,
    tolerance: DEFAULT_TOLERANCE_PERCENT / 100,
    nameOverrides: new Map(names),
    isTimedOut,
  });
}

const listNames = ({ names }) => Object.fromEntries(names.map(({ expected, actual }) => [expected, actual]));

test('both error rates are under 1 % on variants 5 % apart', { timeout: TRIAL_COUNT * 10_000 }, () => {
  const errors = { falseFailures: 0, falsePasses: 0 };
  for (let seed = 1; seed <= TRIAL_COUNT; seed++) {
    const service = 2 * 1.05 ** (seed % 12);
    const key = buildQueue(`exponential(${service})`);
    const neighbour = buildQueue(`exponential(${seed % 2 ? service * 1.05 : service / 1.05})`);
    if (getOutcome(gradeSubmission(renameQueue(key), key, { seed })) !== 'passed') errors.falseFailures++;
    // Utilization alone is the hardest case: it differs by no more than the parameter does.
    for (const metrics of [QUEUE_METRICS, ['Desk.utilization']]) {
      if (getOutcome(gradeSubmission(renameQueue(neighbour), key, { seed, metrics })) !== 'failed')
        errors.falsePasses++;
    }
  }
  if (process.env.GRADING_TRIALS) console.info(errors);
  expect(errors.falseFailures / TRIAL_COUNT).toBeLessThan(0.01);
  expect(errors.falsePasses / (2 * TRIAL_COUNT)).toBeLessThan(0.01);
});

test('aligned streams give a renamed model the same draws as the key, and stay distinct', () => {
  const key = checkModelText(buildQueue('exponential(3)')).model;
  const renamed = checkModelText(renameQueue(buildQueue('exponential(3)'))).model;
  const { marks, replications } = compareModels({
    submission: alignStreams(renamed, key),
    figures: [{ metric: 'Desk.wait.mean', mean: 0, halfWidth: null }],
    key: { model: key, metrics: ['Desk.wait.mean'] },
    tolerance: 0,
    nameOverrides: new Map(),
    isTimedOut: () => false,
  });
  expect([marks[0].got, replications]).toEqual([marks[0].expected, 100]);
  const longer = checkModelText(buildQueue('exponential(1) + exponential(2)').replace('Door', 'Street')).model;
  expect(new Set(alignStreams(longer, key).streams)).toEqual(new Set(['Door#1', 'Guest#1', 'Guest#2']));
});

test('constant service fails on the wait', () => {
  const { marks } = gradeSubmission(buildQueue(3), buildQueue('exponential(3)'));
  expect(marks[1]).toMatchObject({ metric: 'Desk.wait.mean', mark: 'wrong' });
});

// M/M/1 with λ = 0.2 and μ = 0.4: ρ = 0.5, Wq = ρ / (μ − λ) = 2.5 and W = 5.
test.each([
  [2.5, 'passed'],
  [2.5 * 1.05, 'failed'],
  [2.5 / 1.05, 'failed'],
])('a right model against the exact wait %d has %s', (wait, expected) => {
  const text = renameQueue(buildQueue('exponential(2.5)', 'until 4000 warmup 200'));
  const answer = { 'Desk.utilization': 0.5, 'Desk.wait.mean': wait, 'Guest.life.mean': 5 };
  expect(getOutcome(gradeSubmission(text, answer))).toBe(expected);
});

test('a rare event that the first replications miss is not a failure', () => {
  const text = 'run until 1\ncounter faults\nprocess P { if uniform(0, 1) < 0.002 { faults += 1 } }\nstart P';
  for (let seed = 1; seed <= 5; seed++)
    expect(getOutcome(gradeSubmission(text, { faults: 0.002 }, { seed }))).toBe('passed');
  expect(getOutcome(gradeSubmission(text, { faults: 0.006 }))).toBe('failed');
});

test('a comparison that is undecided at the timeout does not pass', () => {
  const key = buildQueue('exponential(4)');
  let pollCount = 0;
  let comparison = null;
  for (let limit = 1; comparison === null; limit++, pollCount = 0) {
    comparison = gradeSubmission(renameQueue(key), key, { isTimedOut: () => ++pollCount >= limit });
  }
  expect(getOutcome(comparison)).toBe('undecided');
});

const buildLine = ([first, second, part, repair], order = [first, second]) => `run until 200
${order.map((name) => `resource ${name}`).join('\n')}
process ${repair} { use ${first} for 0.2 }
process ${part} { use ${first} for exponential(1); use ${second} for exponential(1.2) }
source Parts every exponential(4) { start ${part} }
source Faults every 10 { start ${repair} }`;
const LINE = buildLine(['Lathe', 'Mill', 'Part', 'Repair']);
const LINE_METRICS = ['Lathe.utilization', 'Mill.utilization', 'Lathe.Repair.busy.mean', 'Part.life.mean'];

test('names are assigned by figures, whatever the order of declaration', () => {
  const comparison = gradeSubmission(buildLine(['A', 'B', 'C', 'D'], ['B', 'A']), LINE, { metrics: LINE_METRICS });
  expect(listNames(comparison)).toEqual({ Lathe: 'A', Mill: 'B', Part: 'C', Repair: 'D' });
  expect(getOutcome(comparison)).toBe('passed');
});

test('equal names take precedence over figures, and an override over both', () => {
  const swapped = buildLine(['Mill', 'Lathe', 'Part', 'Repair']);
  expect(getOutcome(gradeSubmission(swapped, LINE, { metrics: LINE_METRICS.slice(0, 2) }))).toBe('failed');
  const corrected = gradeSubmission(swapped, LINE, { metrics: LINE_METRICS, names: [['Lathe', 'Mill']] });
  expect(listNames(corrected)).toMatchObject({ Lathe: 'Mill', Mill: 'Lathe' });
  expect(getOutcome(corrected)).toBe('passed');
});

test('one resource of a submission cannot stand for two of the answer', () => {
  const text = 'run until 10\nresource R\nprocess P { use R for 5 }\nstart P';
  const { marks } = gradeSubmission(text, { 'A.utilization': 0.5, 'B.utilization': 0.5 });
  expect(marks.map(({ mark }) => mark)).toEqual(['right', 'missing']);
});
