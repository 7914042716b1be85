import type { SolvedVariant } from '../../../engine/teaching/answers.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import type routes from '../../../main/service/routes/teacher.ts';
import { createApiClient } from '../../platform/api/client.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import { locale } from '../../platform/locale.svelte.ts';

export const api = createApiClient<typeof routes>('teacher');

/** The paths are empty until the user selects them. The state persists across navigation. */
class Variants {
  table = $state('');
  outputDirectory = $state('');
  generated = $state.raw<{ readonly outputDirectory: string; readonly solved: readonly SolvedVariant[] } | null>(null);
  readonly work = new CancellableTask<number>();

  async generateVariants({ text, language: modelLanguage }: ModelSource): Promise<void> {
    const { table, outputDirectory } = this;
    this.generated = null;
    const solved = await this.work.run((taskOptions) =>
      api.variants({ text, modelLanguage, table, folder: outputDirectory, language: locale.language }, taskOptions),
    );
    if (solved) this.generated = { outputDirectory, solved };
  }
}

export const variants = new Variants();
