import type { CheckedModel } from '../../../engine/ir/model.ts';

/**
 * Returns what `model` lacks for anything to happen in a run, or null if it can run. A model with only outputs is a
 * calculation, and can run.
 */
export function findMissingPart(model: CheckedModel): 'processes' | 'arrivals' | null {
  const { gpss, sources, starts, transitions, resources, processTypes, outputs } = model;
  const hasActiveResource = resources.some(({ shifts, failures }) => shifts ?? failures);
  if (gpss || sources.length + starts.length + transitions.length > 0) return null;
  if (processTypes.length > 0) return 'arrivals';
  return hasActiveResource || outputs.length > 0 ? null : 'processes';
}
