/** The model metadata stored in a result, so that it can be read without checking the text again. */
import type { Measure, Metric } from '../ir/metrics.ts';
import type { CheckedModel, Expression } from '../ir/model.ts';
import type { MeasureDescription, RunResult } from './result.ts';

export function isRandom(model: CheckedModel): boolean {
  // GPSS orders simultaneous events at random.
  return model.streams.length > 0 || model.gpss !== undefined;
}

function getPriorityValue(priority: Expression, text: string): number | string {
  if (priority.kind === 'literal') return Number(priority.value);
  if (priority.kind === 'negate' && priority.operand.kind === 'literal') return -Number(priority.operand.value);
  return text.slice(priority.span.from, priority.span.to);
}

type ModelDescription = Pick<RunResult, 'title' | 'unit' | 'settings' | 'parameters' | 'priorities' | 'random'>;

export function describeModel(model: CheckedModel, text: string): ModelDescription {
  return {
    title: model.title,
    unit: model.unit,
    settings: model.settings,
    parameters: model.parameters.map(({ name, value }) => ({ name, value })),
    priorities: [
      ...model.processTypes.map(({ name, priority }) => ({ name, value: getPriorityValue(priority, text) })),
      ...model.transitions.map(({ name, priority }) => ({ name, value: priority })),
    ],
    random: isRandom(model),
  };
}

function describeMeasure(model: CheckedModel, measure: Measure): MeasureDescription {
  const { name, shape, subjectKind, subject, aspect, part } = measure;
  const description = { name, shape, subjectKind, subject, aspect };
  if (!part) return description;
  const partName = part.kind === 'user' ? model.processTypes[part.index].name : `unit[${part.index}]`;
  return { ...description, part: { kind: part.kind, name: partName } };
}

export interface MetricDescriptions {
  readonly measures: MeasureDescription[];
  readonly metrics: (Pick<Metric, 'name' | 'figure'> & { readonly measure: number })[];
}

export function describeMetrics(model: CheckedModel, list: readonly Metric[]): MetricDescriptions {
  const measures: MeasureDescription[] = [];
  const metrics = list.map(({ name, figure, measure }, i) => {
    if (measure !== list[i - 1]?.measure) measures.push(describeMeasure(model, measure));
    return { name, figure, measure: measures.length - 1 };
  });
  return { measures, metrics };
}
