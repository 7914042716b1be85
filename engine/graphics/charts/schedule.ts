/** One cycle of a resource's shifts or a source's intensities, as a step chart. */
import type { CheckedModel, Shifts } from '../../ir/model.ts';
import type { ChartSpec } from './spec.ts';

const MAX_SERIES_COUNT = 8;

/** Returns null unless `name` is a resource with shifts or a source with several intensities. */
export function findSchedule({ resources, sources }: CheckedModel, name: string): Shifts | null {
  const arrivals = sources.find((source) => source.name === name)?.arrivals;
  if (arrivals?.kind === 'rate' && arrivals.per !== null) return { cycles: [arrivals.rates], duration: arrivals.per };
  return resources.find((resource) => resource.name === name)?.shifts ?? null;
}

export function createScheduleChart({ cycles, duration }: Shifts, name: string, timeTitle: string): ChartSpec {
  return {
    x: { title: timeTitle, min: 0, max: cycles[0].length * duration },
    y: { min: 0, hasIntegerTicks: cycles.every((cycle) => cycle.every(Number.isInteger)) },
    series: cycles.slice(0, MAX_SERIES_COUNT).map((cycle, index) => ({
      kind: 'line',
      label: cycles.length > 1 ? `${name}[${index + 1}]` : name,
      colour: index,
      width: 2,
      isSteppedArea: true,
      points: [...cycle, cycle[cycle.length - 1]].map((y, i) => ({ x: i * duration, y })),
    })),
    hover: 'x',
  };
}
