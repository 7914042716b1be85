import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { runReference } from './loop/run.js';

const isExact = (value) => value === null || typeof value === 'number';

const cases = readdirSync('test/cases', { recursive: true })
  .filter((name) => name.endsWith('.plab'))
  .map((name) => [name, JSON.parse(readFileSync(`test/cases/${name.replace(/plab$/, 'json')}`, 'utf8'))])
  .filter(([, expected]) => !expected.error && Object.values(expected.metrics ?? {}).every(isExact));

test.each(cases)('the reference loop gives the expected result of %s', (name, expected) => {
  const { model, diagnostics } = checkModelText(readFileSync(`test/cases/${name}`, 'utf8'));
  expect(model, JSON.stringify(diagnostics)).not.toBeNull();
  const actual = runReference(model);
  expect(actual.failure).toBeUndefined();
  if (expected.log) expect(actual.log).toEqual(expected.log);
  if (expected.end)
    expect(actual.end).toEqual({ reason: expected.end.reason, time: expect.closeTo(expected.end.time, 7) });
  for (const [metric, value] of Object.entries(expected.metrics ?? {})) {
    expect(actual.metrics[metric], metric).toEqual(value === null ? NaN : expect.closeTo(value, 6));
  }
});
