/** Expresses compared runs in the time unit of the first. */
import { UserError } from '../../base/user-error.ts';
import type { Message } from '../../base/i18n/message.ts';
import { parseTimeUnit, createTimeConverter, type TimeConverter } from '../../base/numbers/time-units.ts';
import type { MeasureDescription, MetricResult, Run, RunResult } from '../result.ts';
import { createValueReader } from '../values.ts';

type IdentifiedRun = Run & { readonly id: number };

export const DURATION_ASPECTS = new Set(['life', 'wait', 'hold', 'delay']);
/** The model computes these values itself, so each may be a duration, a rate or neither. */
const USER_DEFINED_KINDS = new Set<MeasureDescription['subjectKind']>([
  'variable',
  'level',
  'tally',
  'counter',
  'output',
]);
const MAX_LISTED_NAMES = 8;

/** Equal for all spellings of one unit; empty for a model without a unit. */
const getUnitKey = ({ unit }: RunResult): string => parseTimeUnit(unit) ?? unit?.trim().toLowerCase() ?? '';

/** The result has no metrics or charts of user-defined measures, except the counts of tallies. */
function convertRun(run: Run, unit: string | null, convert: TimeConverter): Run {
  const { result } = run;
  const listNames = (predicate: (measure: MeasureDescription) => boolean): Set<string> =>
    new Set(result.measures.filter(predicate).map(({ name }) => name));
  const durations = listNames(({ aspect }) => DURATION_ASPECTS.has(aspect));
  const userDefined = listNames(({ subjectKind }) => USER_DEFINED_KINDS.has(subjectKind));
  const isValueOf = (measures: Set<string>, { measure, figure }: MetricResult): boolean =>
    figure !== 'count' && figure !== 'zeros' && measures.has(result.measures[measure].name);
  const convertNullable = (time: number | null): number | null => (time === null ? null : convert(time));

  const values = run.values.slice();
  const readColumn = createValueReader({ result, values });
  const metrics = result.metrics
    .filter((metric) => !isValueOf(userDefined, metric))
    .map((metric) => {
      if (!isValueOf(durations, metric)) return metric;
      const column = readColumn(metric.name);
      column.set(column.map(convert));
      const { name, measure, figure, n, mean, halfWidth, overall } = metric;
      return {
        name,
        measure,
        figure,
        n,
        mean: convertNullable(mean),
        halfWidth: convertNullable(halfWidth),
        overall: overall && convert(overall),
      };
    });
  const curves = result.curves
    .filter(({ name }) => !userDefined.has(name))
    .map(({ name, width, means }) => ({
      name,
      width: convert(width),
      means: durations.has(name) ? means.map(convertNullable) : means,
    }));
  const observations = result.observations
    .filter(({ name }) => durations.has(name))
    .map(({ name, sketch }) => ({ name, sketch: { ...sketch, values: sketch.values.map(convert) }, bins: null }));
  const { until, warmup } = result.settings;
  const settings = { ...result.settings, until: until && convert(until), warmup: convert(warmup) };
  return { values, result: { ...result, unit, settings, metrics, curves, observations } };
}

function describeConversion(base: RunResult, original: IdentifiedRun, converted: RunResult): Message[] {
  const { id, result } = original;
  const [baseNames, keptNames] = [base, converted].map(({ metrics }) => new Set(metrics.map(({ name }) => name)));
  const omittedMetrics = result.metrics.filter(({ name }) => baseNames.has(name) && !keptNames.has(name));
  const omitted = [...new Set(omittedMetrics.map(({ measure }) => result.measures[measure].name))];
  const names = omitted.slice(0, MAX_LISTED_NAMES).join(', ') + (omitted.length > MAX_LISTED_NAMES ? ', …' : '');
  return [
    { code: 'unit-converted', params: { id, from: result.unit ?? '', to: base.unit ?? '' } },
    ...(omitted.length > 0 ? [{ code: 'unit-omitted', params: { id, names } }] : []),
  ];
}

/**
 * Returns `runs` in the first one's unit, and a `compare:warning` for each conversion. A run without a unit is taken
 * to share the others' unit if they have only one. Throws a Problem if the units differ and one is unknown.
 */
export function alignTimeUnits<R extends IdentifiedRun>(
  runs: readonly R[],
): { runs: readonly R[]; warnings: Message[] } {
  if (new Set(runs.map(({ result }) => getUnitKey(result)).filter(Boolean)).size <= 1) return { runs, warnings: [] };
  const base = runs[0].result;
  const warnings: Message[] = [];
  const aligned = runs.map((run) => {
    const { id, result } = run;
    const convert = createTimeConverter(result.unit, base.unit);
    if (!convert) {
      const code = getUnitKey(result) ? 'compare:unknown-unit' : 'compare:missing-unit';
      throw new UserError(code, { id, unit: result.unit ?? '' });
    }
    if (getUnitKey(result) === getUnitKey(base)) return run;
    const converted = convertRun(run, base.unit, convert);
    warnings.push(...describeConversion(base, run, converted.result));
    return { ...run, ...converted };
  });
  return { runs: aligned, warnings };
}
