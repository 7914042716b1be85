import { UserError } from '../../../engine/base/user-error.ts';
import { getFileExtension } from '../../../engine/frontends/languages.ts';
import { experiments } from '../../platform/api/experiments.ts';
import { runsApi } from '../../platform/api/services.ts';
import { preserveAcrossReload } from '../../platform/reload.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';

export type ComparisonResponse = Awaited<ReturnType<typeof experiments.compare>>;
export type ComparedRun = ComparisonResponse['runs'][number];

export const COMPARISON_TABS = ['differences', 'scheme', 'charts', 'changes', 'parting'] as const;

/** The compared runs. The state persists across navigation. */
class ComparisonState {
  ids: readonly number[] = $state.raw(preserveAcrossReload('compare.ids', () => this.ids) ?? []);
  tab: (typeof COMPARISON_TABS)[number] = $state(preserveAcrossReload('compare.tab', () => this.tab) ?? 'differences');
  readonly work = new CancellableTask<number>();

  /** Reruns each of `runs` with the first run's seed and `replications` replications, then compares the new runs. */
  async replicate(runs: readonly ComparedRun[], replications: number): Promise<void> {
    const { seed } = runs[0].settings;
    const ids = await this.work.run(async ({ signal, onProgress }) => {
      const savedIds: number[] = [];
      for (const { id, request } of runs) {
        const { name, title, tags } = (await runsApi.get({ id })).record;
        const { record, unsaved } = await runsApi.start(
          {
            text: request.text,
            language: request.language,
            overrides: { ...request.overrides, seed, replications },
            name,
            tags,
            file: `${title}.${getFileExtension(request.language)}`,
          },
          { signal, onProgress: ({ share }) => onProgress((savedIds.length + share) / runs.length) },
        );
        if (unsaved) throw UserError.fromData(unsaved.problem);
        if (record) savedIds.push(record.id);
      }
      return savedIds;
    });
    if (ids) this.ids = ids;
  }
}

export const comparisonState = new ComparisonState();
