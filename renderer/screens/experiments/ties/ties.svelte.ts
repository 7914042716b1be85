import type { TieCheck } from '../../../../main/experiments/ties.ts';
import { experiments } from '../../../platform/api/experiments.ts';
import { CancellableTask } from '../../../controls/cancellable-task.svelte.ts';
import type { ModelSource } from '../../../../engine/frontends/languages.ts';

/** The latest tie check. It persists across navigation. */
class Ties {
  last = $state.raw<(ModelSource & { readonly check: TieCheck }) | null>(null);
  readonly work = new CancellableTask<number>();

  async check(source: ModelSource): Promise<void> {
    const check = await this.work.run((taskOptions) => experiments.ties(source, taskOptions));
    if (check) this.last = { ...source, check };
  }
}

export const ties = new Ties();
