/**
 * The layout of `Run.values`, a stored format. It has columns of one number for each replication: the end time, the
 * reason (its index in `END_REASONS`), the activations, the processes left stuck, and then each varying metric.
 */
import type { EndReason, Replication } from '../simulator/replication.ts';
import type { ReplicationValues } from '../statistics/difference.ts';
import type { Run } from './result.ts';

const END_REASONS: readonly EndReason[] = ['horizon', 'stopped', 'exhausted', 'drained'];
const ENDING_COLUMNS = 4;

export interface ReplicationEnd {
  readonly replication: number;
  readonly time: number;
  readonly reason: EndReason;
  readonly activations: number;
  /** The number of blocked processes at the end. */
  readonly stuck: number;
}

/** `varying` indexes each replication's `values`. */
export function packValues(replications: readonly Replication[], varying: readonly number[]): Float64Array {
  const count = replications.length;
  const packed = new Float64Array((ENDING_COLUMNS + varying.length) * count);
  replications.forEach(({ end, activations, stuck, values }, row) => {
    packed[row] = end.time;
    packed[count + row] = END_REASONS.indexOf(end.reason);
    packed[2 * count + row] = activations;
    packed[3 * count + row] = stuck.reduce((sum, group) => sum + group.count, 0);
    for (let column = 0; column < varying.length; column++) {
      const value = values[varying[column]];
      packed[(ENDING_COLUMNS + column) * count + row] = Number.isFinite(value) ? value : NaN;
    }
  });
  return packed;
}

export function listReplicationEnds({ result: { replications: count }, values }: Run): ReplicationEnd[] {
  return Array.from({ length: count }, (_, row) => ({
    replication: row + 1,
    time: values[row],
    reason: END_REASONS[values[count + row]],
    activations: values[2 * count + row],
    stuck: values[3 * count + row],
  }));
}

/** Gives a metric's value in each replication: NaN where it is undefined, or if the run has no such metric. */
export function createValueReader({ result, values }: Run): (metric: string) => Float64Array {
  const count = result.replications;
  const columns = new Map(result.varying.map((name, i) => [name, ENDING_COLUMNS + i]));
  const means = new Map(result.metrics.map(({ name, mean }) => [name, mean]));
  return (metric) => {
    const column = columns.get(metric);
    if (column === undefined) return new Float64Array(count).fill(means.get(metric) ?? NaN);
    return values.subarray(column * count, (column + 1) * count);
  };
}

export function createReplicatedReader(run: Run): (metric: string) => ReplicationValues {
  const read = createValueReader(run);
  const { random, settings } = run.result;
  return (metric) => ({ values: read(metric), random, seed: settings.seed });
}
