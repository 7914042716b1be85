/** Metrics that a command names by a call, such as `quantile(Desk.wait, 0.95)`. */
import { printNumber } from '../base/numbers/print.ts';
import { listMeasures } from './metrics.ts';
import type { CheckedModel, Overrides } from './model.ts';

const CALL_PATTERN = /^\s*(quantile|within|probability)\s*\(/i;
const SAMPLE_CALL_PATTERN = /^(quantile|within)\(([^,]+), ?([-+.\de]+)\)$/;

export const SAMPLE_FUNCTIONS = ['quantile', 'within'] as const;

/** A call on a sample, with a literal argument. */
export interface SampleCall {
  readonly name: (typeof SAMPLE_FUNCTIONS)[number];
  /** `Desk.wait` */
  readonly measure: string;
  readonly argument: number;
}

export const formatSampleCall = ({ name, measure, argument }: SampleCall): string => `${name}(${measure}, ${argument})`;

/** Returns null for any other metric name. */
export function parseSampleCall(text: string): SampleCall | null {
  const match = SAMPLE_CALL_PATTERN.exec(text);
  return match && { name: match[1] as SampleCall['name'], measure: match[2], argument: Number(match[3]) };
}

/** Returns the names of the measures that a `SampleCall` accepts. GPSS has no such calls. */
export function listSampleNames(model: CheckedModel): string[] {
  return model.gpss ? [] : listMeasures(model).flatMap(({ name, shape }) => (shape === 'sample' ? name : []));
}

/** Returns those of `metricNames` that are calls on a sample of `model`. */
export function filterSampleCalls(model: CheckedModel, metricNames: readonly string[]): string[] {
  const sampleNames = new Set(listSampleNames(model));
  return [...new Set(metricNames)].filter((name) => sampleNames.has(parseSampleCall(name)?.measure ?? ''));
}

export const isMetricCall = (metricName: string): boolean => CALL_PATTERN.test(metricName);

/** Returns a name for an output with the value `call`: `Desk_wait_q95`, `Desk_wait_within3` or `Desk_queue_p0`. */
export function suggestOutputName(call: string): string {
  const [, name = '', measure = '', argument = ''] = /^\s*(\w+)\s*\(([^,]*),(.*)\)\s*$/s.exec(call) ?? [];
  const order = Number(argument);
  const suffixes: Record<string, string> = {
    quantile: `q${Number.isFinite(order) ? printNumber(100 * order) : argument.trim()}`,
    within: `within${argument.trim()}`,
  };
  const suffix = suffixes[name.toLowerCase()] ?? `p${argument.trim()}`;
  return `${measure.trim()}_${suffix}`.replaceAll(/[^\p{L}\d]+/gu, '_');
}

/** Returns `overrides` extended so that runs compute each call among `metricNames`. Other names need nothing. */
export function addMetricCalls(overrides: Overrides, metricNames: readonly (string | undefined)[]): Overrides {
  const calls = metricNames.filter((name) => name !== undefined).filter(isMetricCall);
  if (calls.length === 0) return overrides;
  return { ...overrides, metrics: [...new Set([...(overrides.metrics ?? []), ...calls])].sort() };
}
