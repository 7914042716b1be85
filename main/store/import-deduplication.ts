/** Decides which runs of an imported file the library already has. */
import type { Connection } from './database.ts';
import type { PackedRun } from './record.ts';

/**
 * The runs of one file that are missing here or deleted, oldest first, so that their ids follow the order of creation.
 * A run is present if its `uid` is, or if a run from elsewhere has its request and labels, as when two shards overlap.
 * Each saved run stands for one imported run at most, so equal runs within a file are all kept.
 */
export function selectMissingRuns(connection: Connection, runs: readonly PackedRun[]): PackedRun[] {
  const selectIsDeleted = connection
    .prepare<[string], number>('SELECT deleted IS NOT NULL FROM runs WHERE uid = ?')
    .pluck();
  const selectEqualUids = connection
    .prepare<PackedRun, string>(
      `SELECT uid FROM runs WHERE deleted IS NULL
       AND key = :key AND title = :title AND name = :name AND notes = :notes AND tags = :tags`,
    )
    .pluck();
  const runsByUid = new Map(runs.map((run) => [run.uid, run]));
  const unmatchedUids = new Map<string, string[]>();

  function isMissing(run: PackedRun): boolean {
    const isDeleted = selectIsDeleted.get(run.uid);
    if (isDeleted !== undefined) return isDeleted === 1;
    const signature = JSON.stringify([run.key, run.title, run.name, run.notes, run.tags]);
    const equalUids = unmatchedUids.getOrInsertComputed(signature, () =>
      selectEqualUids.all(run).filter((uid) => !runsByUid.has(uid)),
    );
    return equalUids.pop() === undefined;
  }

  return [...runsByUid.values()].sort((a, b) => Date.parse(a.created) - Date.parse(b.created)).filter(isMissing);
}
