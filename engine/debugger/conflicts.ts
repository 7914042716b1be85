/** The first real conflicts of a model: moments at which the priorities, or the lack of them, decide who runs. */
import { NONE } from '../kernel/codes.ts';
import { listReadyCandidates, listDueRows, isConflict } from './ready-candidates.ts';
import type { Inspector } from './inspector.ts';
import { extractTypeName } from './names.ts';
import type { ReadyCandidate } from './view.ts';

const MAX_MOVE_COUNT = 1_000_000;
const MAX_CANDIDATE_COUNT = 8;

export interface Conflict {
  readonly time: number;
  /** The activation number, for seeking to the conflict. */
  readonly activation: number;
  /** In activation list order. `processType` is null for a transition. */
  readonly entries: readonly (ReadyCandidate & { readonly processType: number | null })[];
}

/**
 * Returns up to `limit` conflicts, at most one per instant and per pair of leading types, so that a preview has no
 * duplicates.
 */
export function findFirstConflicts(run: Inspector, limit: number): Conflict[] {
  const { execution, model } = run;
  const conflicts: Conflict[] = [];
  const seen = new Set<string>();
  for (execution.start(); conflicts.length < limit && !execution.isOver && execution.moves < MAX_MOVE_COUNT;) {
    execution.move();
    const { clock, peekActivationList: head, getActivationCount: activations } = run.kernel;
    if (execution.failure || !isConflict(execution) || conflicts.at(-1)?.time === clock.now) continue;
    const leaders = listReadyCandidates(run, head() === NONE ? [] : [head()], 2);
    const pair = leaders.map(({ name }) => extractTypeName(name)).join();
    if (seen.has(pair) || leaders.some(({ rank }) => typeof rank !== 'number')) continue;
    seen.add(pair);
    const entries = listReadyCandidates(run, listDueRows(execution), MAX_CANDIDATE_COUNT).map((entry) => {
      const index = model.processTypes.findIndex(({ name }) => name === extractTypeName(entry.name));
      return { ...entry, processType: index < 0 ? null : index };
    });
    conflicts.push({ time: clock.now, activation: activations(), entries });
  }
  return conflicts;
}
