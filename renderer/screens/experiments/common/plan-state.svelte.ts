import type { RunRequest } from '../../../../engine/experiment/result.ts';
import { checkSource } from '../../../../engine/frontends/registry.ts';
import { filterSampleCalls } from '../../../../engine/ir/metric-calls.ts';
import type { ExperimentProgress } from '../../../../main/experiments/scenario-set.ts';
import { CancellableTask } from '../../../controls/cancellable-task.svelte.ts';
import { openModel } from '../../../features/document/document.svelte.ts';
import { createModelFormatters, listMetricOptions } from '../../../features/run/metric-names.ts';
import { stateApi } from '../../../platform/api/services.ts';
import { showErrorToast } from '../../../platform/toasts.svelte.ts';

export interface ScenarioRows {
  /** `id` is null for a scenario without a saved run. */
  readonly rows: readonly { readonly id: number | null }[];
}

/**
 * The form of a sweep or a design, and the displayed plan. Both are persisted, so that the experiment can be shown or
 * resumed after a restart.
 */
export abstract class PlanState<
  Form extends object,
  Plan extends { readonly base: RunRequest },
  Report extends ScenarioRows,
> {
  form: Form;
  plan = $state.raw<Plan | null>(null);
  report = $state.raw<Report | null>(null);
  isLoaded = $state(false);
  readonly work = new CancellableTask<ExperimentProgress>();
  /** Of a reopened experiment. */
  protected engineVersion: string | undefined;
  protected readonly reportTask = new CancellableTask<never>();
  readonly #stateKey: string;
  readonly #loading: Promise<void>;
  /** The `queryKey` that the experiment was displayed or last saved with. */
  #savedQueryKey = '';

  /** The model at the start of the experiment, with its metric calls as outputs. */
  readonly model = $derived(this.plan && checkSource(this.plan.base, this.plan.base.overrides).model);
  readonly metrics = $derived(listMetricOptions(this.model));
  readonly formatMetricName = $derived(createModelFormatters(this.model).metric);
  /** The metric calls that were selected after the start, so that the runs have no values for them. */
  readonly uncollectedCalls = $derived.by(() =>
    (this.model ? filterSampleCalls(this.model, this.listSelectedMetrics()) : []).filter(
      (name) => !this.metrics.includes(name),
    ),
  );

  constructor(stateKey: string, emptyForm: Form) {
    this.form = $state(emptyForm);
    this.#stateKey = stateKey;
    this.#loading = this.#load();
  }

  /** The JSON of what is asked of the runs. */
  abstract get queryKey(): string;

  /** Recomputes `report` from the saved runs. */
  abstract refresh(): Promise<void>;

  /** Writes what is asked of the runs to the saved experiment, and returns its id. */
  abstract save(plan: Plan): Promise<number>;

  protected abstract listSelectedMetrics(): string[];

  /**
   * Saves a changed query, so that a report on the experiment gives the displayed answer. A query typed for another
   * model, or for a run that is still to be made, is not this experiment's.
   */
  async saveChangedQuery(): Promise<void> {
    const { plan, report, queryKey } = this;
    if (queryKey === this.#savedQueryKey || plan?.base.text !== openModel.text) return;
    if (this.uncollectedCalls.length > 0 || !report?.rows.some(({ id }) => id !== null)) return;
    this.#savedQueryKey = queryKey;
    await this.save(plan);
  }

  async store(): Promise<void> {
    const value = { form: $state.snapshot(this.form), plan: this.plan, engineVersion: this.engineVersion };
    await stateApi.set({ key: this.#stateKey, value }).catch(showErrorToast);
  }

  protected display(plan: Plan, engineVersion?: string): void {
    [this.plan, this.engineVersion, this.report] = [plan, engineVersion, null];
    this.#savedQueryKey = this.queryKey;
  }

  protected async restore(form: Form, plan: Plan, engineVersion: string): Promise<void> {
    await this.#loading;
    this.work.cancel();
    this.form = form;
    this.display(plan, engineVersion);
  }

  async #load(): Promise<void> {
    const value = (await stateApi.get({ key: this.#stateKey }).catch(() => null)) as {
      form: Form;
      plan: Plan | null;
      engineVersion?: string;
    } | null;
    this.form = { ...this.form, ...value?.form };
    [this.plan, this.engineVersion, this.isLoaded] = [value?.plan ?? null, value?.engineVersion, true];
    this.#savedQueryKey = this.queryKey;
  }
}
