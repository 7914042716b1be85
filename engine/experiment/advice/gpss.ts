/** Warnings of GPSS models. */
import type { AccumulatedResults } from '../assemble.ts';
import type { Notice } from '../result.ts';

/** At most one: for the first replication that ran out of events before its termination count reached 0. */
export function createUnfinishedStartWarnings({ model, replications }: AccumulatedResults): Notice[] {
  const first = model.gpss && replications.find(({ end }) => end.reason === 'exhausted');
  if (!first) return [];
  return [
    { code: 'gpss-unfinished', params: { replication: first.number, time: Number(first.end.time.toPrecision(10)) } },
  ];
}
