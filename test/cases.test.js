// Each NAME.plab in cases/ goes through `proclab run --json` and must give NAME.json.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runProclab } from './support/built.js';
import { runProclabInProcess } from './support/in-process.js';

const cases = readdirSync('test/cases', { recursive: true }).filter((name) => name.endsWith('.plab'));
const firstCasePerDirectory = [...Map.groupBy(cases, (name) => name.split(/[\\/]/)[0]).values()].map(([name]) => name);

/** An exact value, an undefined one, or `{ mean }`, which must lie within 2.5 half-widths of a tight interval. */
function expectMetric(name, expected, { mean, halfWidth } = {}) {
  if (expected === null) return expect(mean, name).toBeNull();
  expect(mean, name).toBeTypeOf('number');
  if (typeof expected === 'number') {
    return expect(Math.abs(mean - expected), `${name} = ${mean}`).toBeLessThanOrEqual(1e-7 + 1e-9 * Math.abs(expected));
  }
  expect(halfWidth, name).toBeGreaterThan(0);
  expect(halfWidth, name).toBeLessThanOrEqual(expected.maxHalfWidth ?? 0.05 * Math.abs(expected.mean));
  const tolerance = 2.5 * Math.hypot(halfWidth, expected.halfWidth ?? 0);
  expect(Math.abs(mean - expected.mean), `${name} = ${mean}`).toBeLessThanOrEqual(tolerance);
}

async function expectCase(name, run, options) {
  const file = `test/cases/${name}`;
  const expected = JSON.parse(readFileSync(file.replace(/plab$/, 'json'), 'utf8'));
  const { status, json } = await run(['run', file, '--json', '--no-save', ...options, ...(expected.args ?? [])]);
  const { error, log, end, metrics, warnings } = json();
  if (expected.error) {
    expect(status).toBe(1);
    expect(error.code).not.toBe('unexpected');
    expect(error.message).toMatch(new RegExp(expected.error.mentions ?? '', 'iu'));
    if (expected.error.line) expect(error.line).toBe(expected.error.line);
    return;
  }
  expect({ status, error }).toEqual({ status: 0, error: undefined });
  if (expected.log) expect(log).toEqual(expected.log);
  if (expected.end) {
    expect(end.reason).toBe(expected.end.reason);
    expectMetric('end', expected.end.time, { mean: end.time });
  }
  for (const [pattern, isExpected] of Object.entries(expected.warnings ?? {})) {
    const isPresent = warnings.some(({ code, message }) => new RegExp(pattern, 'iu').test(`${code} ${message}`));
    expect(isPresent, `a warning matching ${pattern}`).toBe(isExpected);
  }
  for (const [metric, value] of Object.entries(expected.metrics ?? {})) expectMetric(metric, value, metrics[metric]);
}

test.each(cases)('%s', (name) => expectCase(name, runProclabInProcess, ['--threads', '1']));

test.each(firstCasePerDirectory)('%s, through the built command', (name) => expectCase(name, runProclab, []));
