/** Adapts the graded calls, such as `quantile(Desk.wait, 0.9)`, to a submission that may use other names. */
import type { ModelSource } from '../frontends/languages.ts';
import { checkSource } from '../frontends/registry.ts';
import { addMetricCalls } from '../ir/metric-calls.ts';
import { listMeasures } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';

const MAX_CANDIDATE_COUNT = 20;

/** A call that does not fit `model` is replaced by the same call on each measure with the same aspect. */
export function listSubmissionCalls(
  source: ModelSource,
  model: CheckedModel,
  metricNames: readonly string[],
): string[] {
  const isValid = (call: string): boolean => checkSource(source, { metrics: [call] }).model !== null;
  const { metrics: calls = [] } = addMetricCalls({}, metricNames);
  const applicable = calls.flatMap((call) => {
    if (isValid(call)) return [call];
    const [start, end] = [call.indexOf('(') + 1, call.lastIndexOf(',')];
    const aspect = /\.(\w+)\s*$/.exec(call.slice(start, end))?.[1].toLowerCase() ?? '';
    return listMeasures(model)
      .filter((measure) => measure.shape !== 'number' && measure.aspect === aspect)
      .slice(0, MAX_CANDIDATE_COUNT)
      .map(({ name }) => call.slice(0, start) + name + call.slice(end))
      .filter(isValid);
  });
  return [...new Set(applicable)];
}
