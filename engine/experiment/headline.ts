/**
 * Selects the headline metrics. The selection depends only on the model, never on the results, so it biases no test.
 */
import { listMetrics, type Measure, type Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';

const MAX_BUILT_IN_METRICS = 8;
const MAX_METRICS_PER_KIND = 12;

/** Metric kinds as `subject kind:aspect:figure`, grouped in descending order of importance. */
const GROUPS: readonly (readonly string[])[] = [
  ['resource:utilization:', 'resource:wait:mean', 'resource:queue:mean'],
  ['tally::mean'],
  ['process:life:mean'],
  ['counter::', 'level::mean'],
  ['list:size:mean', 'list:wait:mean'],
  ['transition:utilization:'],
  ['place:tokens:mean'],
];
const FALLBACK_KINDS = ['variable::', 'process:created:', 'transition:firings:'];

/** Not a part of a resource, a simple place, a linked place's second name, or a transition that is never or always busy. */
function isInformative(
  { places, transitions }: CheckedModel,
  { part, subjectKind, subject, aspect, index }: Measure,
): boolean {
  if (subjectKind === 'place') return places[index].queue && places[index].name === subject;
  if (subjectKind !== 'transition' || aspect !== 'utilization') return !part;
  return transitions[index].delay !== null && transitions[index].inputs.length > 0;
}

function getMetricKind({ measure, figure }: Metric): string {
  return `${measure.subjectKind}:${measure.aspect}:${figure ?? ''}`;
}

/** Returns the model's outputs, then metrics taken round-robin from `GROUPS`, in group order. */
export function selectHeadlineMetrics(model: CheckedModel, metrics: readonly Metric[]): string[] {
  const byKind = new Map<string, number[]>();
  metrics.forEach((metric, i) => {
    if (!isInformative(model, metric.measure)) return;
    const found = byKind.getOrInsert(getMetricKind(metric), []);
    if (found.length < MAX_METRICS_PER_KIND) found.push(i);
  });
  const listNames = (kinds: readonly string[]): string[] =>
    kinds
      .flatMap((kind) => byKind.get(kind) ?? [])
      .sort((a, b) => a - b)
      .map((i) => metrics[i].name);

  const groups = GROUPS.map(listNames);
  // Each round takes one resource's three metrics from the resource group.
  const turns = groups.flatMap((names, group) =>
    names.map((name, i) => ({ name, turn: group === 0 ? Math.floor(i / 3) : i })),
  );
  const selected = new Set(turns.toSorted((a, b) => a.turn - b.turn).slice(0, MAX_BUILT_IN_METRICS));
  const headline = [
    ...listNames(['output::']),
    ...turns.filter((entry) => selected.has(entry)).map(({ name }) => name),
  ];
  return headline.length > 0 ? headline : listNames(FALLBACK_KINDS).slice(0, MAX_BUILT_IN_METRICS);
}

/** Returns all metric names, the headline ones first. */
export function listMetricNames(model: CheckedModel): string[] {
  const metrics = listMetrics(model);
  return [...new Set([...selectHeadlineMetrics(model, metrics), ...metrics.map(({ name }) => name)])];
}
