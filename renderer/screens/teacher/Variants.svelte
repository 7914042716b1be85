<script lang="ts">
  import { ANSWERS_FILE, buildAnswerSheet, listVariantWarnings } from '../../../engine/teaching/answers.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Progress from '../../controls/Progress.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { ensureRunnable } from '../../features/run/running.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import PathButton from './PathButton.svelte';
  import { variants } from './teacher.svelte.ts';

  const { work } = variants;
</script>

<p class="muted">{t('teacher:variants-hint')}</p>
<div class="row">
  <PathButton label={t('teacher:table')} bind:path={variants.table} />
  <PathButton label={t('teacher:empty-folder')} isDirectory bind:path={variants.outputDirectory} />
  <Button
    variant="primary"
    disabled={!variants.table || !variants.outputDirectory}
    onclick={async () => (await ensureRunnable()) && variants.generateVariants(openModel.source)}
  >
    {t('teacher:make')}
  </Button>
</div>
{#if work.running}
  <Progress label={t('teacher:making')} value={work.progress} oncancel={work.cancel} />
{:else if variants.generated}
  {const { outputDirectory, solved } = $derived(variants.generated)}
  <Notice tone="good">
    {t('teacher:made', { count: solved.length, folder: outputDirectory, file: ANSWERS_FILE })}
  </Notice>
  {#each listVariantWarnings(solved, t) as warning, i (i)}<Notice tone="warning">{warning}</Notice>{/each}
  <ReportTable wide table={buildAnswerSheet(solved, t)} />
{/if}
