import { expect, test } from 'vitest';
import { gpssExamples, localizeExampleModel } from '../../engine/base/examples.ts';
import { checkGpssText } from '../../engine/frontends/gpss/check.ts';
import { runGpssText } from '../support/simulate-gpss.js';

const ERLANG_LOSS = 3 ** 4 / 24 / (1 + 3 + 3 ** 2 / 2 + 3 ** 3 / 6 + 3 ** 4 / 24);

const EXPECTED_METRICS = {
  // Pollaczek and Khinchine; the variance of a uniform time is its range squared over 12.
  'gpss-ticket-office': { 'CLERK.utilization': 0.8, 'LINE.wait.mean': (40 ** 2 + 30 ** 2 / 12) / 50 / (2 * (1 - 0.8)) },
  'gpss-phone-lines': { LOSSSHARE: ERLANG_LOSS, 'LINES.busy.mean': 3 * (1 - ERLANG_LOSS) },
  // Jackson: both stations are M/M/1 queues with the arrival rate 0.1 / 0.8.
  'gpss-rework': {
    'LATHE.utilization': 0.625,
    'INSPECTOR.utilization': 0.5,
    'TRANSIT.mean': (0.625 / 0.375 + 0.5 / 0.5) / 0.1,
  },
};

test.each(Object.entries(EXPECTED_METRICS))('%s matches queueing theory', (id, expectedMetrics) => {
  const { model } = gpssExamples.find((example) => example.id === id);
  const { metrics, warnings } = runGpssText(model, { replications: 20 });
  expect(warnings).toEqual([]);
  for (const [name, expected] of Object.entries(expectedMetrics)) {
    const { mean, halfWidth } = metrics.find((metric) => metric.name === name);
    expect(Math.abs(mean - expected), name).toBeLessThanOrEqual(2 * halfWidth);
    expect(halfWidth, name).toBeLessThanOrEqual(0.05 * expected);
  }
});

test.each(gpssExamples)('$id has its task and comments translated, and the same statements', (example) => {
  const getSectionLengths = ({ task, lookAt, questions }) => [task.length, lookAt.length, questions.length];
  for (const language of ['uk', 'ru']) {
    const text = localizeExampleModel(example, language);
    expect(text).not.toMatch(/;.*[a-z]/i);
    expect(text.replace(/;.*/g, '')).toBe(example.model.replace(/;.*/g, ''));
    expect(checkGpssText(text).diagnostics).toEqual([]);
    expect(getSectionLengths(example[language])).toEqual(getSectionLengths(example.en));
  }
});
