<script lang="ts">
  import { MAX_TIMEOUT_SECONDS } from '../../../engine/teaching/defaults.ts';
  import Button from '../../controls/Button.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Progress from '../../controls/Progress.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { grading } from './grading.svelte.ts';
  import Marks from './Marks.svelte';
  import PathButton from './PathButton.svelte';

  const { work } = grading;
</script>

<p class="muted">{t('teacher:grading-hint')}</p>
<div class="row">
  <NumberField inline label={t('teacher:tolerance')} min={0} width="5em" bind:value={grading.tolerance} />
  <NumberField
    inline
    integer
    label={t('teacher:seconds')}
    min={1}
    max={MAX_TIMEOUT_SECONDS}
    width="5em"
    bind:value={grading.seconds}
  />
</div>
<div class="row">
  <PathButton label={t('teacher:answers')} bind:path={grading.answers} />
  <PathButton label={t('teacher:submissions')} isDirectory bind:path={grading.submissionsDirectory} />
  <PathButton label={t('teacher:class-list')} bind:path={grading.classList} />
  <Button
    variant="primary"
    disabled={!grading.answers || !grading.submissionsDirectory}
    onclick={() => grading.gradeAll()}
  >
    {t('teacher:grade')}
  </Button>
</div>
{#if grading.report}<Marks report={grading.report} />{/if}
{#if work.running}<Progress label={t('teacher:grading')} value={work.progress} oncancel={work.cancel} />{/if}
