import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import { listCountedSequences } from '../../engine/ir/statement-counters.ts';
import { createSimulator } from '../../engine/simulator/simulator.ts';
import { runReference } from './loop/run.js';

/** Sums are added up in another order, and a standard deviation magnifies the rounding of values that are all equal. */
function isSameStatistic(name, actual, expected) {
  if (name.startsWith('quantile') && Math.abs(actual - expected) <= 0.01 * Math.abs(expected)) return true;
  const tolerance = name.endsWith('.sd') ? 1e-6 : 1e-9;
  return Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance * (1 + Math.abs(expected));
}

function compareFailures(actual, expected) {
  const formatFailure = (failure) =>
    failure ? `${failure.code ?? failure.cause} at ${failure.time}, line ${failure.line}` : 'no failure';
  const same = actual && expected && actual.time === expected.time;
  return same ? null : `failure: the kernel has ${formatFailure(actual)}, the reference ${formatFailure(expected)}`;
}

function compareResults(model, actual, expected) {
  const formatDifference = (label, kernelValue, referenceValue) =>
    `${label}: the kernel has ${kernelValue}, the reference ${referenceValue}`;
  for (let i = 0; actual.number === 1 && i < Math.max(actual.log.length, expected.log.length); i++) {
    if (i === actual.log.length && actual.occurrences.some(({ code }) => code === 'log-cut')) break;
    if (actual.log[i] !== expected.log[i])
      return formatDifference(`log line ${i + 1}`, `"${actual.log[i]}"`, `"${expected.log[i]}"`);
  }
  const [kernelValue, referenceValue] = [actual, expected].map(({ end }) => `${end.reason} at ${end.time}`);
  if (kernelValue !== referenceValue) return formatDifference('end', kernelValue, referenceValue);
  for (const [i, { name }] of listMetrics(model).entries()) {
    if (!isSameStatistic(name, actual.values[i], expected.metrics[name]))
      return formatDifference(name, actual.values[i], expected.metrics[name]);
  }
  for (const [counter, statements] of listCountedSequences(model).entries()) {
    const count = actual.details.statementCounts[counter];
    const different = statements.find((statement) => expected.getStatementCount(statement) !== count);
    if (different) return formatDifference(`line ${different.span.line}`, count, expected.getStatementCount(different));
  }
  if (expected.periods) {
    const [metrics, { values }] = [listMetrics(model), actual.details.periods];
    if (values.length !== metrics.length * expected.periods.length)
      return formatDifference('periods', values.length / metrics.length, expected.periods.length);
    for (const [i, value] of values.entries()) {
      const [period, { name }] = [Math.floor(i / metrics.length), metrics[i % metrics.length]];
      const expectedValue = expected.periods[period].get(name);
      if (expectedValue !== undefined && !isSameStatistic(name, value, expectedValue))
        return formatDifference(`${name} in period ${period}`, value, expectedValue);
    }
  }
  for (const code of ['negative-delay', 'past-time', 'idle-interrupt', 'stuck']) {
    const entries =
      code === 'stuck' ? actual.stuck : actual.occurrences.filter((occurrence) => occurrence.code === code);
    const count = entries.reduce((sum, entry) => sum + entry.count, 0);
    if (count !== (expected.remarks[code] ?? 0)) return formatDifference(code, count, expected.remarks[code] ?? 0);
  }
  return actual.activations === expected.activations
    ? null
    : formatDifference('activations', actual.activations, expected.activations);
}

/**
 * Runs a model on the compiled kernel and on the reference loop. `outcome` is `rejected` (by the checker), `endless`,
 * `failed` or `ended`; `difference` is null where they agree. The second replication shows state left from the first.
 */
export function compareWithReference(text, { steps = 30_000, replications = 2 } = {}) {
  const { model, diagnostics } = checkModelText(text);
  if (!model) return { outcome: 'rejected', diagnostics, difference: null };
  const expectedResults = Array.from({ length: replications }, (_, i) =>
    runReference(model, { replication: i + 1, steps }),
  );
  if (expectedResults.some(({ tooLong }) => tooLong)) return { outcome: 'endless', difference: null };
  const batch = createSimulator(model, {}).run({ first: 1, count: replications });
  for (const [i, expected] of expectedResults.entries()) {
    const actual = batch.replications[i];
    if (expected.failure || !actual)
      return { outcome: 'failed', difference: compareFailures(actual ? null : batch.failure, expected.failure) };
    const difference = compareResults(model, actual, expected);
    if (difference) return { outcome: 'ended', difference };
  }
  return { outcome: 'ended', difference: null };
}
