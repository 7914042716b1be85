import { isRandom } from '../../../../engine/experiment/describe.ts';
import { DEFAULT_REPLICATION_COUNT } from '../../../../engine/experiment/plan.ts';
import type { RunRequest } from '../../../../engine/experiment/result.ts';
import { addMetricCalls, filterSampleCalls } from '../../../../engine/ir/metric-calls.ts';
import type { CheckedModel } from '../../../../engine/ir/model.ts';
import { openModel } from '../../../features/document/document.svelte.ts';

/** Returns the open `model`'s count, except that one replication of a stochastic model cannot distinguish scenarios. */
export function getDefaultReplications(model: CheckedModel): number {
  const replications = openModel.overrides.replications ?? model.settings.replications;
  return isRandom(model) && replications === 1 ? DEFAULT_REPLICATION_COUNT : replications;
}

/** Returns the request for the open `model`, with the seed of a GPSS model and the calls among `metricNames`. */
export function buildBaseRequest(
  model: CheckedModel,
  metricNames: readonly string[],
  replications = model.settings.replications,
): RunRequest {
  const { seed } = openModel.overrides;
  const overrides = {
    ...(seed !== undefined && { seed }),
    ...(replications !== model.settings.replications && { replications }),
  };
  return { ...openModel.source, overrides: addMetricCalls(overrides, filterSampleCalls(model, metricNames)) };
}
