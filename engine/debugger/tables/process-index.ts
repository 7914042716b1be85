/** Indices that the kernel does not maintain, built in one pass over the rows: live processes and resource holders. */
import { NONE, TERMINATED } from '../../kernel/codes.ts';
import type { Execution } from '../../simulator/execution.ts';

export interface ProcessIndex {
  readonly live: readonly number[];
  /** Maps each resource to the unit count of each holder. */
  readonly holders: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

export function buildProcessIndex({ kernel, compiled }: Execution): ProcessIndex {
  const { phase, holdings, resourceByRow: resourceOf, units, isClaim, rowCounts } = kernel;
  const live: number[] = [];
  const holders = new Map<number, Map<number, number>>();
  for (let row = 1; row < rowCounts.used; row++) {
    if (phase[row] <= TERMINATED) continue;
    live.push(row);
    if (!compiled.plan.features.grants) continue;
    for (let held = holdings.first[row]; held !== NONE; held = holdings.next[held]) {
      const resource = resourceOf[held];
      if (!isClaim[held]) {
        const unitsByHolder = holders.getOrInsertComputed(resource, () => new Map());
        unitsByHolder.set(row, (unitsByHolder.get(row) ?? 0) + units[held]);
      }
    }
  }
  return { live, holders };
}
