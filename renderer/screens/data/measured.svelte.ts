import type { DataAnalysisResult } from '../../../engine/data/analyse.ts';
import { UserError, type UserErrorData } from '../../../engine/base/user-error.ts';
import type routes from '../../../main/service/routes/data.ts';
import { createApiClient } from '../../platform/api/client.ts';

import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import type { Choices } from './answers.ts';

const api = createApiClient<typeof routes>('data');

type DataSource = { readonly path: string } | { readonly text: string };

/** The state of the Data screen. It persists across navigation. */
class MeasuredData {
  from = $state.raw<DataSource | null>(null);
  choices = $state.raw<Choices>({});
  /** The index of the selected distribution in the ranking. */
  selectedFitIndex = $state(0);
  answer = $state.raw<DataAnalysisResult | null>(null);
  #failure = $state.raw<UserErrorData | null>(null);
  readonly work = new CancellableTask<never>();

  readonly columns = $derived(this.answer?.columns ?? []);
  readonly column = $derived(this.answer?.chosen ?? 1);
  readonly reading = $derived(this.answer?.reading);
  readonly #outcome = $derived(this.answer?.analysis);
  readonly analysis = $derived(this.#outcome && 'value' in this.#outcome ? this.#outcome.value : null);
  readonly problem = $derived(this.#outcome && 'error' in this.#outcome ? this.#outcome.error : this.#failure);
  readonly fit = $derived(this.analysis?.fits.at(this.selectedFitIndex));

  open(from: DataSource): Promise<void> {
    this.from = from;
    this.answer = null;
    return this.resetChoices();
  }

  resetChoices(): Promise<void> {
    this.choices = {};
    return this.updateChoices({});
  }

  /** Keeps the choices that concern the whole file, and drops those made for the previous column. */
  selectColumn(column: number): Promise<void> {
    const { decimal, spaces, frequencies } = this.choices;
    this.choices = { decimal, spaces, frequencies };
    return this.updateChoices({ column });
  }

  async updateChoices(changes: Choices): Promise<void> {
    const { from } = this;
    if (!from) return;
    this.choices = { ...this.choices, ...changes };
    // Cancellation counts as a failure, so that an analysis for the previous choices is not left on the screen.
    const outcome = await this.work.run((taskOptions) =>
      api.analyse({ from, choices: this.choices }, taskOptions).catch(UserError.from),
    );
    if (!outcome) return;
    [this.answer, this.#failure] = outcome instanceof UserError ? [null, outcome.data] : [outcome, null];
    this.selectedFitIndex = 0;
  }
}

export const measuredData = new MeasuredData();
