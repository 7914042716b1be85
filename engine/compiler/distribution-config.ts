/** Derives from a model's outputs what the kernel must collect for `quantile`, `within` and `probability`. */
import type { Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import { listIrNodes } from '../ir/traversal.ts';
import type { CsrArray, DistributionConfig, KernelConfig } from '../kernel/config.ts';
import { MAX_CHARTED_MEASURES, MAX_PERIOD_VALUES } from '../kernel/limits.ts';
import { LIMITS } from '../ir/limits.ts';
import { type Layout, computeOffsets } from './layout.ts';
import type { MetricLocation } from './metric-locations.ts';
import { createConstantTable } from './tables.ts';

/** Maps the name of each level and sample to its id in the kernel. */
export function mapMeasureIds(metrics: readonly Metric[], locations: readonly MetricLocation[]): Map<string, number> {
  const ids = new Map<string, number>();
  metrics.forEach(({ measure, figure }, i) => {
    if (figure === 'mean') ids.set(measure.name, locations[i].id);
  });
  return ids;
}

/** Without any item, `starts` is empty too. */
function buildCsrArray(rows: ReadonlyMap<number, ReadonlySet<number>>, rowCount: number): CsrArray {
  const lists = Array.from({ length: rows.size > 0 ? rowCount : 0 }, (_, row) => [...(rows.get(row) ?? [])]);
  return {
    starts: createConstantTable(computeOffsets(lists.map(({ length }) => length))),
    items: createConstantTable(lists.flat()),
  };
}

export function buildDistributionConfig(
  { outputs }: CheckedModel,
  { levels, samples }: Layout,
  measureIds: ReadonlyMap<string, number>,
  chartedSamples: number,
): DistributionConfig {
  const thresholds = new Map<number, Set<number>>();
  const states = new Map<number, Set<number>>();
  const sketches = new Map<number, number>();
  let sketchCount = chartedSamples;
  // Variables and declared levels seldom count anything, so they get state times only on request.
  let stateLevelCount = Math.min(levels.cell, MAX_CHARTED_MEASURES);
  for (const node of listIrNodes(outputs)) {
    if (node.kind !== 'metric' || !node.query) continue;
    const { name, argument } = node.query;
    for (const id of node.names.map((measure) => measureIds.get(measure) ?? -1)) {
      if (name === 'quantile') sketches.getOrInsertComputed(id, () => (id < chartedSamples ? id : sketchCount++));
      else if (argument.kind !== 'literal') stateLevelCount = Math.max(stateLevelCount, id + 1);
      else (name === 'within' ? thresholds : states).getOrInsert(id, new Set()).add(Number(argument.value));
    }
  }
  const queriedSampleCount = sketches.size + thresholds.size > 0 ? samples.count : 0;
  return {
    thresholds: buildCsrArray(thresholds, samples.count),
    states: buildCsrArray(states, levels.count),
    sketchIndices: createConstantTable(Array.from({ length: queriedSampleCount }, (_, id) => sketches.get(id) ?? -1)),
    sketchCount,
    quantileSamples: createConstantTable([...sketches.keys()]),
    stateLevelCount,
  };
}

export function buildPeriodConfig({ settings }: CheckedModel, metricCount: number): KernelConfig['periods'] {
  if (!settings.period) return { length: 0, capacity: 0 };
  const capacity = Math.min(LIMITS.periods, Math.ceil(MAX_PERIOD_VALUES / Math.max(metricCount, 1)));
  return { length: settings.period, capacity };
}
