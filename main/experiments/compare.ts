import type { NamedRun } from '../../engine/experiment/compare/compare.ts';
import type { RunLibrary } from '../store/runs.ts';

/** Falls back to the model's title if the run has no name. */
export function getRunName(library: RunLibrary, id: number): string {
  const { name, title } = library.record(id);
  return name || title;
}

export function loadNamedRuns(library: RunLibrary, ids: readonly number[]): NamedRun[] {
  return ids.map((id) => ({ id, name: getRunName(library, id), ...library.load(id) }));
}
