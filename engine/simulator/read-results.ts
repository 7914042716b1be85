/** Reads a replication's result from a kernel that has finished it. */
import type { CompiledModel } from '../compiler/compile.ts';
import type { MetricLocation } from '../compiler/metric-locations.ts';
import { getCellNames } from '../compiler/layout.ts';
import type { LinkedInstance, Kernel } from '../compiler/link.ts';
import { AWAITING, BATCHING, DISPLACED, QUEUEING } from '../kernel/codes.ts';
import type { Metric } from '../ir/metrics.ts';
import { detectDeadlock } from './deadlock/detect.ts';
import { readDetails } from './read-details.ts';
import { readSeries } from './series.ts';
import type { EndReason, Occurrence, Replication, BlockedProcessGroup } from './replication.ts';
import type { GpssKernel } from '../compiler/gpss/abi.ts';
import { readGpssResults } from './gpss-results.ts';

const MAX_NAMED_PROCESSES = 5;
/** In an output, these errors make the value NaN instead of failing the run. */
const UNDEFINED_VALUE_CODES: ReadonlySet<string> = new Set([
  'division-by-zero',
  'not-a-number',
  'number-too-large',
  'extreme-of-nothing',
]);

function readStatistic(kernel: Kernel, location: MetricLocation, statistic: Metric['figure']): number {
  switch (location.kind) {
    case 'level':
      return kernel.getLevelStatistic(location.id, statistic === 'min' || statistic === 'max' ? statistic : 'mean');
    case 'levelMean':
      return kernel.getLevelStatistic(location.id, 'mean');
    case 'levelValue':
      return kernel.getLevelValue(location.id);
    case 'availability':
      return 1 - kernel.getLevelStatistic(location.id, 'mean') / kernel.getLevelStatistic(location.offered, 'mean');
    case 'utilization':
      return kernel.getLevelStatistic(location.id, 'mean') / kernel.getLevelStatistic(location.offered, 'mean');
    case 'sample':
    case 'sampleCount':
      return kernel.getSampleStatistic(location.id, statistic ?? 'count');
    case 'count':
      return kernel.counts[location.count][location.id];
    case 'cell':
      return kernel.cells[location.id];
    case 'output':
      return NaN;
  }
}

function readOutput({ kernel }: LinkedInstance, output: () => number): number {
  try {
    return output();
  } catch (error) {
    if (error instanceof kernel.ModelRuntimeError && UNDEFINED_VALUE_CODES.has(error.code)) return NaN;
    throw error;
  }
}

function readValues({ metrics, metricLocations: gauges }: CompiledModel, instance: LinkedInstance): Float64Array {
  const { kernel, program, values } = instance;
  // Adding 0 turns -0 into 0.
  const setValue = (i: number, value: number): number => (values[i] = Number.isFinite(value) ? value + 0 : NaN);
  metrics.forEach(({ figure: statistic }, i) => setValue(i, readStatistic(kernel, gauges[i], statistic)));
  program.outputs.forEach((output, i) => setValue(i, readOutput(instance, output)));
  return values.slice();
}

function readOccurrences({ sites }: CompiledModel, kernel: Kernel): Occurrence[] {
  return [...kernel.traceState.occurrences].flatMap(([code, counts]) => {
    const byLine = Map.groupBy(counts, ([site]) => sites[site].line);
    return [...byLine].map(([line, found]) => ({
      code,
      line,
      count: found.reduce((sum, [, count]) => sum + count, 0),
    }));
  });
}

/** The resource that a queueing or displaced process waits for. */
function findAwaitedResource(kernel: Kernel, row: number): number | null {
  if (kernel.phase[row] === AWAITING) return null;
  const entry =
    kernel.phase[row] === QUEUEING ? row : kernel.holdings.members(row).find((held) => kernel.isClaim[held]);
  return kernel.resourceByRow[entry ?? row];
}

function readBlockedProcesses({ model, plan, steps }: CompiledModel, kernel: Kernel): BlockedProcessGroup[] {
  if (!kernel.calendarState.nothingScheduled) return [];
  const groups = new Map<string, { rows: number[]; line: number; resource: number | null }>();
  for (let row = 1; row < kernel.rowCounts.used; row++) {
    if (kernel.phase[row] < DISPLACED) continue;
    const line = steps[kernel.step[row]]?.span.line ?? 0;
    // The cells of lists are numbered after those of resources.
    const resource =
      kernel.phase[row] >= BATCHING ? plan.resources.count + kernel.awaitedList[row] : findAwaitedResource(kernel, row);
    const group = groups.get(`${line} ${resource}`) ?? { rows: [], line, resource };
    groups.set(`${line} ${resource}`, group);
    group.rows.push(row);
  }
  const names = groups.size > 0 ? [...getCellNames(model.resources), ...getCellNames(model.lists)] : [];
  return [...groups.values()]
    .sort((a, b) => a.line - b.line || (a.resource ?? -1) - (b.resource ?? -1))
    .map(({ rows, line, resource }) => ({
      processes: rows
        .sort((a, b) => kernel.type[a] - kernel.type[b] || kernel.number[a] - kernel.number[b])
        .slice(0, MAX_NAMED_PROCESSES)
        .map(kernel.getRowName),
      count: rows.length,
      line,
      resource: resource === null ? null : names[resource],
    }));
}

function readEndReason({ clock, HORIZON, STOPPED, DRAINED }: Kernel): EndReason {
  if (clock.end === DRAINED) return 'drained';
  return clock.end === HORIZON ? 'horizon' : clock.end === STOPPED ? 'stopped' : 'exhausted';
}

export function readReplication(
  compiled: CompiledModel,
  instance: LinkedInstance,
  number: number,
  log: readonly string[],
): Replication {
  const { kernel } = instance;
  return {
    number,
    values: readValues(compiled, instance),
    end: { time: kernel.clock.now, reason: readEndReason(kernel) },
    activations: kernel.getActivationCount(),
    occurrences: readOccurrences(compiled, kernel),
    ...(compiled.model.gpss
      ? readGpssResults(compiled, kernel as GpssKernel, number)
      : {
          stuck: readBlockedProcesses(compiled, kernel),
          deadlock: detectDeadlock(compiled, kernel)?.deadlock ?? null,
        }),
    log,
    series: readSeries(compiled, kernel),
    details: readDetails(compiled, kernel),
  };
}
