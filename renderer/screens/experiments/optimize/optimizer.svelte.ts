import { DEFAULT_SECONDS } from '../../../../engine/experiment/optimize/report.ts';
import type { OptimizationProgress, OptimizationReport } from '../../../../engine/experiment/optimize/report.ts';
import { checkSource } from '../../../../engine/frontends/registry.ts';
import type { OptimizationDefinition } from '../../../../main/experiments/optimization.ts';
import { CancellableTask } from '../../../controls/cancellable-task.svelte.ts';
import { workspace } from '../../../features/files/workspace.svelte.ts';
import { createModelFormatters } from '../../../features/run/metric-names.ts';
import { optimizationApi } from '../../../platform/api/optimization.ts';
import { stateApi } from '../../../platform/api/services.ts';
import { showErrorToast } from '../../../platform/toasts.svelte.ts';
import { createEmptyForm, restoreForm, type SweepForm } from '../sweep/form.ts';

const STATE_KEY = 'optimizer';

interface StoredState {
  readonly form: SweepForm;
  readonly seconds: number;
  readonly definition: OptimizationDefinition | null;
  readonly engineVersion?: string;
}

/** The form and the latest optimisation. Both are persisted, so that it can be shown or resumed after a restart. */
class OptimizerState {
  form = $state(createEmptyForm());
  seconds = $state(DEFAULT_SECONDS);
  definition = $state.raw<OptimizationDefinition | null>(null);
  report = $state.raw<(OptimizationReport & { readonly experiment?: number }) | null>(null);
  /** Of a reopened experiment. */
  #engineVersion: string | undefined;
  readonly work = new CancellableTask<OptimizationProgress>();
  readonly loaded = this.#load();
  readonly #base = $derived(this.definition?.plan.base ?? null);
  readonly formatMetricName = $derived(
    createModelFormatters(this.#base && checkSource(this.#base, this.#base.overrides).model).metric,
  );

  /** Resumes an equal optimisation, if one is saved. */
  async start({ plan, question }: OptimizationDefinition): Promise<void> {
    const definition = { plan, question, seconds: this.seconds };
    const file = workspace.runFile;
    [this.definition, this.#engineVersion, this.report] = [definition, undefined, null];
    try {
      await Promise.all([
        this.work.run((taskOptions) => optimizationApi.run({ ...definition, file }, taskOptions)),
        this.store(),
      ]);
      await this.#refresh();
    } catch (error) {
      this.definition = null;
      showErrorToast(error);
    }
  }

  async open(definition: OptimizationDefinition, engineVersion: string): Promise<void> {
    await this.loaded;
    this.work.cancel();
    const { plan, question, seconds } = definition;
    this.form = {
      ...restoreForm({ ...plan, factors: [] }, question),
      factors: plan.factors.map((factor) => ({ ...factor })),
    };
    [this.definition, this.#engineVersion, this.seconds, this.report] = [definition, engineVersion, seconds, null];
    await this.#refresh();
  }

  async store(): Promise<void> {
    const { seconds, definition } = this;
    const value: StoredState = {
      form: $state.snapshot(this.form),
      seconds,
      definition,
      engineVersion: this.#engineVersion,
    };
    await stateApi.set({ key: STATE_KEY, value }).catch(showErrorToast);
  }

  async #refresh(): Promise<void> {
    const { definition } = this;
    const report = definition && (await optimizationApi.report({ ...definition, engineVersion: this.#engineVersion }));
    if (definition === this.definition) this.report = report;
  }

  async #load(): Promise<void> {
    const value = (await stateApi.get({ key: STATE_KEY }).catch(() => null)) as StoredState | null;
    if (!value) return;
    [this.form, this.seconds, this.definition] = [value.form, value.seconds, value.definition];
    this.#engineVersion = value.engineVersion;
    await this.#refresh().catch(() => (this.definition = null));
  }
}

export const optimizerState = new OptimizerState();
