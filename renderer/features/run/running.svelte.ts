/** The run in progress, and the run displayed on the Results screen. */
import { UserError } from '../../../engine/base/user-error.ts';
import type { Precision, RunRequest } from '../../../engine/experiment/result.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import type { RunProgress } from '../../../main/runner/batches.ts';
import type { TaskOptions } from '../../../main/runner/task.ts';
import type { FinishedRun } from '../../../main/service/routes/runs.ts';
import { runsApi } from '../../platform/api/services.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import { openModel } from '../document/document.svelte.ts';
import { formatFormDiagnostic } from '../forms/diagnostics.ts';
import { workspace } from '../files/workspace.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { navigateToScreen } from '../../platform/navigation.svelte.ts';
import { dismissErrors, showToast, showErrorToast } from '../../platform/toasts.svelte.ts';
import { findMissingPart } from './idle-model.ts';
import { promptForStartCount } from './start-count.svelte.ts';

class RunState {
  readonly #task = new CancellableTask<RunProgress>();
  readonly job = $derived(this.#task.running);
  readonly progress = $derived(this.#task.progress);
  /** The run to show, and the identity of the model that was open when it was asked for. */
  #selection = $state.raw<{ run: FinishedRun | null; modelIdentity: symbol } | null>(null);
  #jobModelIdentity = $state<symbol>();

  /** The latest result of the open model, and the id of the workspace that produced it. */
  latest = $state.raw<{ result: FinishedRun['result']; workspaceId: string } | null>(null);

  /** Null once another model has been opened. */
  get displayed(): FinishedRun | null {
    return this.#selection?.modelIdentity === openModel.identity ? this.#selection.run : null;
  }

  set displayed(run: FinishedRun | null) {
    this.#selection = { run, modelIdentity: openModel.identity };
  }

  /** Whether the open model is the one that was open when the latest job began. */
  get isJobOfOpenModel(): boolean {
    return this.#jobModelIdentity === openModel.identity;
  }

  /** Whether the displayed run's text differs from the open model's, other than by a later edit. */
  get isOfOtherModel(): boolean {
    return this.displayed !== null && this.displayed.result.request.text !== openModel.text && !this.isOutdated;
  }

  /** Whether the model has been edited since it produced the displayed result. */
  get isOutdated(): boolean {
    const { latest, displayed } = this;
    if (!latest || latest.result !== displayed?.result || latest.workspaceId !== workspace.id) return false;
    return latest.result.request.text !== openModel.text;
  }

  cancel(): void {
    this.#task.cancel();
    showToast(t('results:cancelled'));
  }

  /** Cancels any running task, runs `task` and shows its progress on the Results screen. */
  async trackJob<Value>(
    task: (options: TaskOptions<RunProgress>) => Promise<Value>,
    onDone: (value: Value) => void,
  ): Promise<void> {
    this.#jobModelIdentity = openModel.identity;
    await this.#task
      .run(async (options) => {
        const value = await task(options);
        // Called before the task is marked finished, or the previous result would be rendered again.
        if (!options.signal.aborted) onDone(value);
      })
      .catch(showErrorToast);
  }
}

export const running = new RunState();

/** `file` names the run in the library if the model has no title. */
export function startRun(request: RunRequest, file?: string): Promise<void> {
  const workspaceId = request.text === openModel.text ? workspace.id : null;
  navigateToScreen('results');
  return running.trackJob(
    (options) => runsApi.start({ ...request, file }, options),
    (finished) => {
      if (!running.isJobOfOpenModel) return;
      running.displayed = finished;
      running.latest = workspaceId ? { result: finished.result, workspaceId } : null;
    },
  );
}

/** Reveals the open model's first error. Returns false if it has none. A model with nothing to run counts as an error. */
export function revealFirstError(): boolean {
  if (openModel.model) {
    dismissErrors((code) => code === 'mistake');
    const missingPart = findMissingPart(openModel.model);
    if (!missingPart) return false;
    navigateToScreen('model');
    showToast(t(`results:missing.${missingPart}`));
    return true;
  }
  const [first] = openModel.diagnostics;
  navigateToScreen('model');
  if (first.span) openModel.reveal(first.span);
  showErrorToast(new UserError('results:mistake', { mistake: formatFormDiagnostic(first) }), { passing: true });
  return true;
}

/** Reveals the open model's first error, or prompts for a missing START count. Returns whether the model can then run. */
export async function ensureRunnable(): Promise<boolean> {
  return !revealFirstError() && (!openModel.needsStartCount || (await promptForStartCount()));
}

export async function runOpenModel(precision?: Precision): Promise<void> {
  if (!(await ensureRunnable())) return;
  const overrides = addMetricCalls(openModel.overrides, [precision?.metric]);
  await startRun({ ...openModel.source, overrides, precision }, workspace.runFile);
}
