/** Commands on saved runs, shared by the run library and the Results screen. */
import { UserError } from '../../../engine/base/user-error.ts';
import type { RunRequest, RunResult } from '../../../engine/experiment/result.ts';
import { resolvePrecision } from '../../../engine/experiment/run-text.ts';
import { describeRerun } from '../../../engine/report/rerun-text.ts';
import { writeSourceOverrides } from '../../../engine/frontends/registry.ts';
import type { RerunResult } from '../../../main/runner/rerun.ts';
import type { RunRecord } from '../../../main/store/record.ts';
import { runsApi } from '../../platform/api/services.ts';
import { chooseFile, getBaseName } from '../../platform/file-dialog.svelte.ts';
import { openModel } from '../document/document.svelte.ts';
import { openSource } from '../files/opening.ts';
import { t } from '../../platform/locale.svelte.ts';
import { showToast, showErrorToast } from '../../platform/toasts.svelte.ts';
import { running } from './running.svelte.ts';

export const getRunName = ({ name, title }: Pick<RunRecord, 'name' | 'title'>): string =>
  name || title || t('files:untitled');

/**
 * Opens the run's model with `overrides` written into its text. It opens as a new model, so that no file is
 * overwritten.
 */
export function restoreRunModel(request: RunRequest): void {
  const restored = writeSourceOverrides(request, request.overrides);
  openSource({ text: restored.text, language: request.language });
  if (request.language === 'gpss')
    openModel.overrides = { replications: request.overrides.replications, seed: request.overrides.seed };
  if (restored.unwritten.length > 0)
    showErrorToast(new UserError('runs:unwritten', { names: restored.unwritten.join(', ') }));
}

/** Opens the model of `result`, unless the open model has the same text. */
export function openResultModel(result: RunResult): void {
  if (result.request.text.replaceAll('\r\n', '\n') !== openModel.text) restoreRunModel(resolvePrecision(result));
}

function reportRerun(id: number, outcome: RerunResult): void {
  showToast(describeRerun(id, outcome, t), { failed: outcome.verdict === 'differs', persistent: !outcome.reproduced });
}

export function rerunSavedRun(id: number): Promise<void> {
  return running.trackJob(
    (options) => runsApi.rerun({ id }, options),
    (outcome) => reportRerun(id, outcome),
  );
}

export async function deleteRuns(ids: readonly number[]): Promise<void> {
  const { displayed } = running;
  const wasDisplayed = displayed?.record && ids.includes(displayed.record.id);
  await runsApi.delete({ ids });
  if (wasDisplayed) running.displayed = null;
  const undoDelete = async (): Promise<void> => {
    await runsApi.undelete({ ids });
    if (wasDisplayed) running.displayed ??= displayed;
  };
  showToast(t('runs:deleted', { count: ids.length }), { undo: undoDelete });
}

type ArchiveTaskOptions = Parameters<typeof runsApi.import>[1];

export async function exportRuns(ids: readonly number[], options?: ArchiveTaskOptions): Promise<void> {
  const path = await chooseFile({ mode: 'save', extensions: ['plabruns'], name: `${t('runs:name')}.plabruns` });
  if (path === null) return;
  await runsApi.export({ ids, path }, options);
  showToast(t('runs:exported', { count: ids.length, name: getBaseName(path) }));
}

export async function importRuns(options?: ArchiveTaskOptions): Promise<void> {
  const path = await chooseFile({ mode: 'open', extensions: ['plabruns'] });
  if (path === null) return;
  const { added, duplicates, experiments } = await runsApi.import({ path }, options);
  const message = t('runs:imported', { added: added.length, duplicates });
  showToast(experiments ? `${message} ${t('runs:importedExperiments', { total: experiments.length })}` : message);
}
