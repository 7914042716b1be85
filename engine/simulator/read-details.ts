/** Reads the statistics of a finished replication that are not single metrics. */
import type { CompiledModel } from '../compiler/compile.ts';
import type { GpssKernel } from '../compiler/gpss/abi.ts';
import type { Kernel } from '../compiler/link.ts';
import { STATE_COUNT } from '../kernel/limits.ts';
import { evaluatePeriodOutputs } from './period-outputs.ts';
import type { ReplicationDetails } from './replication.ts';

/** The levels whose values count processes, units or tokens. */
const COUNTING_ASPECTS: ReadonlySet<string> = new Set(['live', 'queue', 'busy', 'size', 'tokens']);

function readStates({ metrics, metricLocations, plan }: CompiledModel, kernel: Kernel): number[] {
  const states: number[] = [];
  for (let i = 0; i < metrics.length; i++) {
    const { measure, figure } = metrics[i];
    if (figure !== 'mean' || measure.part || !COUNTING_ASPECTS.has(measure.aspect)) continue;
    const { id } = metricLocations[i];
    if (id >= plan.distributions.stateLevelCount) continue;
    const stateCount = Math.min(kernel.getLevelStatistic(id, 'max') + 1, STATE_COUNT);
    states.push(i, stateCount);
    for (let state = 0; state < stateCount; state++) states.push(kernel.computeStateProbability(id, state));
  }
  return states;
}

/** NaN for an output, which `evaluatePeriodOutputs` sets. */
function readPeriodMetric(compiled: CompiledModel, kernel: Kernel, period: number, metricIndex: number): number {
  const { measure, figure } = compiled.metrics[metricIndex];
  const location = compiled.metricLocations[metricIndex];
  const readMean = (level: number): number => kernel.getPeriodLevelStatistic(period, level, 'mean');
  switch (location.kind) {
    case 'level':
      return kernel.getPeriodLevelStatistic(
        period,
        location.id,
        figure === 'min' || figure === 'max' ? figure : 'mean',
      );
    case 'levelValue':
      return kernel.getPeriodLevelStatistic(period, location.id, 'last');
    case 'availability':
      return 1 - readMean(location.id) / readMean(location.offered);
    case 'levelMean':
      return readMean(location.id);
    case 'utilization':
      return readMean(location.id) / readMean(location.offered);
    case 'sample':
      return kernel.getPeriodSampleStatistic(period, location.id, figure ?? 'mean');
    case 'sampleCount':
      return kernel.getPeriodCompletions(period, location.id);
    case 'count':
      return kernel.getPeriodCount(period, kernel.counts[location.count], location.id);
    case 'cell':
      return measure.subjectKind === 'variable'
        ? kernel.getPeriodLevelStatistic(period, compiled.measureIds.get(measure.name) ?? NaN, 'last')
        : kernel.getPeriodCellIncrement(period, location.id);
    case 'output':
      return NaN;
  }
}

function readPeriods(compiled: CompiledModel, kernel: Kernel): ReplicationDetails['periods'] {
  const { metrics, plan } = compiled;
  if (!kernel.hasPeriods) return null;
  const periodCount = kernel.finishPeriods();
  const firstIndex = Math.floor(kernel.clock.measuredFrom / plan.periods.length + kernel.PERIOD_TOLERANCE);
  const values = new Float64Array(Math.max(0, periodCount - firstIndex) * metrics.length);
  for (let period = firstIndex; period < periodCount; period++) {
    const row = values.subarray((period - firstIndex) * metrics.length).subarray(0, metrics.length);
    for (let i = 0; i < row.length; i++) row[i] = readPeriodMetric(compiled, kernel, period, i);
    evaluatePeriodOutputs(compiled, kernel, period, row);
  }
  return { firstIndex, values, isTruncated: kernel.periods.current === plan.periods.capacity };
}

function readBlockFlows({ blockEntryCounts, initialBlockContents, countBlockContents }: GpssKernel): number[] {
  return countBlockContents()
    .flatMap((content, block) => [initialBlockContents[block], content].map((held) => blockEntryCounts[block] - held))
    .slice(2);
}

export function readDetails(compiled: CompiledModel, kernel: Kernel): ReplicationDetails {
  const statementCounts = compiled.model.gpss ? readBlockFlows(kernel as GpssKernel) : [];
  kernel.counts.statements.forEach((count) => statementCounts.push(count));
  return { statementCounts, states: readStates(compiled, kernel), periods: readPeriods(compiled, kernel) };
}
