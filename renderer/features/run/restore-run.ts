import { runsApi } from '../../platform/api/services.ts';
import { preserveAcrossReload } from '../../platform/reload.ts';
import { workspace } from '../files/workspace.svelte.ts';
import { running } from './running.svelte.ts';

/** After a reload, restores the run that the Results screen displayed. Call it once the open model is restored. */
export async function restoreDisplayedRun(): Promise<void> {
  const snapshot = preserveAcrossReload('results.run', () => {
    const { displayed, latest } = running;
    return displayed?.record && { id: displayed.record.id, isLatest: latest?.result === displayed.result };
  });
  // The run may have been deleted since.
  const run = snapshot && (await runsApi.get({ id: snapshot.id }).catch(() => null));
  if (!run) return;
  running.displayed = run;
  if (snapshot.isLatest && workspace.id) running.latest = { result: run.result, workspaceId: workspace.id };
}
