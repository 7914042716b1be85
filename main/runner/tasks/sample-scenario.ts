import type { RunRequest } from '../../../engine/experiment/result.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';

interface SampleRequest {
  readonly request: RunRequest;
  readonly metricNames: readonly string[];
  readonly first: number;
  readonly count: number;
}

/** Bounds the memory of a batch, which holds every metric of each replication. */
const MAX_BATCH_SIZE = 64;

/**
 * Returns each metric's value in each replication, without assembling a run. Returns null if the scenario is invalid,
 * fails or deadlocks.
 */
export default function sampleScenario(
  { request, metricNames, first, count }: SampleRequest,
  report: (replication: number) => void,
): { columns: number[][]; isStuck: boolean } | null {
  const { model } = checkSource(request, request.overrides);
  if (!model) return null;
  const allNames = listMetrics(model).map(({ name }) => name);
  const indices = metricNames.map((name) => allNames.indexOf(name));
  const simulator = createSimulator(model);
  const columns = indices.map((): number[] => []);
  let isStuck = false;
  for (let offset = 0; offset < count; offset += MAX_BATCH_SIZE) {
    const { replications, failure } = simulator.run({
      first: first + offset,
      count: Math.min(MAX_BATCH_SIZE, count - offset),
      onProgress: ({ replication }) => report(replication),
    });
    if (failure || replications.some(({ deadlock }) => deadlock)) return null;
    isStuck ||= replications.some(({ stuck }) => stuck.length > 0);
    indices.forEach((index, i) => columns[i].push(...replications.map(({ values }) => values[index] ?? NaN)));
  }
  return { columns, isStuck };
}
