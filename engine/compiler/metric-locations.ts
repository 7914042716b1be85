/** Maps each measure of a model to its storage in the kernel. */
import { RESOURCE_LEVELS } from '../kernel/codes.ts';
import { MAX_CHARTED_MEASURES } from '../kernel/limits.ts';
import type { Measure, Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import type { Layout } from './layout.ts';

export type CounterName =
  'created' | 'lost' | 'refused' | 'reneged' | 'preempted' | 'failures' | 'unitEntries' | 'placeEntries';

export type MetricLocation =
  /** `sampleCount` reads a sample's count, `levelMean` a level's mean, and `levelValue` a level's last value. */
  | {
      readonly kind: 'level' | 'levelMean' | 'levelValue' | 'sample' | 'sampleCount' | 'cell' | 'output';
      readonly id: number;
    }
  /** The mean of level `id` divided by the mean of level `offered`. */
  | { readonly kind: 'utilization'; readonly id: number; readonly offered: number }
  /** 1 minus that ratio. */
  | { readonly kind: 'availability'; readonly id: number; readonly offered: number }
  | { readonly kind: 'count'; readonly id: number; readonly count: CounterName };

function locateResourceMetric(
  model: CheckedModel,
  layout: Layout,
  { index, cell, aspect, part }: Measure,
): MetricLocation {
  const resource = layout.resources[index] + cell;
  if (part?.kind === 'unit') {
    const id = layout.units[resource] + part.index - 1;
    return aspect === 'entries'
      ? { kind: 'count', id, count: 'unitEntries' }
      : { kind: 'levelMean', id: layout.levels.unit + id };
  }
  if (part) {
    const { users } = model.resources[index];
    const share = layout.shares[index] + cell * users.length + users.indexOf(part.index);
    if (aspect === 'queue') return { kind: 'level', id: layout.levels.shareQueue + share };
    return aspect === 'busy'
      ? { kind: 'level', id: layout.levels.share + share }
      : { kind: 'sample', id: layout.samples.share + share };
  }
  const levels = layout.levels.resource + resource * RESOURCE_LEVELS.count;
  switch (aspect) {
    case 'busy':
    case 'queue':
      return { kind: 'level', id: levels + RESOURCE_LEVELS[aspect] };
    case 'down':
      return { kind: 'level', id: layout.levels.down + resource };
    case 'availability':
      return { kind: 'availability', id: layout.levels.down + resource, offered: levels + RESOURCE_LEVELS.offered };
    case 'utilization':
      return { kind: 'utilization', id: levels + RESOURCE_LEVELS.busy, offered: levels + RESOURCE_LEVELS.offered };
    case 'hold':
      return { kind: 'sample', id: layout.samples.hold + resource };
    case 'wait':
    case 'entries':
      return { kind: aspect === 'wait' ? 'sample' : 'sampleCount', id: layout.samples.resource + resource };
    default:
      return { kind: 'count', id: resource, count: aspect as CounterName };
  }
}

export function locateMetric(model: CheckedModel, layout: Layout, measure: Measure): MetricLocation {
  const { levels, samples } = layout;
  const { index, cell, aspect, shape } = measure;
  const locateLevelOrSample = (section: 'list' | 'place', id: number): MetricLocation =>
    shape === 'level' ? { kind: 'level', id: levels[section] + id } : { kind: 'sample', id: samples[section] + id };
  switch (measure.subjectKind) {
    case 'output':
      return { kind: 'output', id: index };
    case 'resource':
      return locateResourceMetric(model, layout, measure);
    case 'process':
      if (aspect === 'live') return { kind: 'level', id: levels.live + index };
      if (aspect === 'inside') return { kind: 'levelValue', id: levels.live + index };
      if (aspect === 'created' || aspect === 'lost') return { kind: 'count', id: index, count: aspect };
      return { kind: aspect === 'life' ? 'sample' : 'sampleCount', id: samples.life + index };
    case 'tally':
      return { kind: 'sample', id: samples.tally + layout.tallies[index] + cell };
    case 'list':
      return locateLevelOrSample('list', layout.lists[index] + cell);
    case 'variable':
    case 'counter':
      return shape === 'level'
        ? { kind: 'level', id: levels.cell + layout.measuredVariables[index] + cell }
        : { kind: 'cell', id: layout.variables[index] + cell };
    case 'level':
      return { kind: 'level', id: levels.declared + index };
    case 'place':
      return aspect === 'entries'
        ? { kind: 'count', id: index, count: 'placeEntries' }
        : locateLevelOrSample('place', index);
    case 'transition':
      if (aspect === 'utilization') return { kind: 'levelMean', id: levels.transition + index };
      return { kind: aspect === 'delay' ? 'sample' : 'sampleCount', id: samples.transition + index };
  }
}

export interface ChartedSeries {
  readonly name: string;
  readonly id: number;
}

const QUEUE_ASPECTS: ReadonlySet<string> = new Set(['queue', 'size', 'tokens']);

/**
 * Selects the levels and samples that get a time series. If the levels exceed the limit, queue lengths take precedence.
 */
export function selectChartedSeries(
  metrics: readonly Metric[],
  locations: readonly MetricLocation[],
  { levels, resources }: Layout,
): Record<'levels' | 'samples', ChartedSeries[]> {
  const queueLevels: ChartedSeries[] = [];
  const otherLevels: ChartedSeries[] = [];
  const samples: ChartedSeries[] = [];
  locations.forEach((location, i) => {
    const { measure, figure: statistic } = metrics[i];
    if (statistic !== null && statistic !== 'mean') return;
    const { name, subject, aspect, part, index, cell } = measure;
    // Holding times have no sketch or series, which would slow every model by about 4 %.
    if (aspect === 'hold') return;
    const { id } = location;
    if (location.kind === 'utilization') {
      otherLevels.push({ name: `${subject}.offered`, id: location.offered });
      if (levels.capacity < levels.count)
        otherLevels.push({ name: `${subject}.capacity`, id: levels.capacity + resources[index] + cell });
    } else if (location.kind === 'sample' && id < MAX_CHARTED_MEASURES) samples.push({ name, id });
    else if (location.kind === 'level' || location.kind === 'levelMean')
      (QUEUE_ASPECTS.has(aspect) && !part ? queueLevels : otherLevels).push({ name, id });
  });
  return { levels: [...queueLevels, ...otherLevels].slice(0, MAX_CHARTED_MEASURES), samples };
}
