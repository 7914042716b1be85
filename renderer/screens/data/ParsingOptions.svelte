<!-- @component Controls for the table's parsing options, and buttons that resolve an ambiguity. -->
<script lang="ts">
  import { NOTATIONS } from '../../../engine/data/reading/notation.ts';
  import { formatColumnLabel } from '../../../engine/report/fit-tables.ts';
  import { TIME_UNITS } from '../../../engine/base/numbers/time-units.ts';
  import Button from '../../controls/Button.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { createSelectOptions } from '../../controls/options.ts';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { listAnswers } from './answers.ts';
  import { measuredData } from './measured.svelte.ts';

  const { columns, choices, reading, problem } = $derived(measuredData);
  const answers = $derived(problem ? listAnswers(problem, choices) : []);
  const hasChoices = $derived(Object.keys(choices).length > 0);
</script>

{#snippet answerButtons()}
  {#each answers as { labelKey, changes } (labelKey)}
    <Button small onclick={() => measuredData.updateChoices(changes)}>{t(labelKey)}</Button>
  {/each}
{/snippet}

{#if reading || hasChoices}
  <div class="row">
    {#if reading}
      <Select
        inline
        label={t('data:column')}
        width="min(300px, 26vw)"
        options={columns.map((column, i) => ({ value: i + 1, label: formatColumnLabel(column, t) }))}
        value={measuredData.column}
        onchange={(column) => measuredData.selectColumn(column)}
      />
      {#if reading.notation}
        <Select
          inline
          label={t('data:notation.label')}
          options={createSelectOptions(NOTATIONS, (notation) => t(`data:notation.${notation.replace(':', '-')}`))}
          value={reading.notation}
          onchange={(notation) => measuredData.updateChoices({ notation, unit: undefined })}
        />
        {#if reading.notation === 'number'}
          <Select
            inline
            label={t('data:unit.data-label')}
            options={createSelectOptions([null, ...TIME_UNITS], (unit) => t(`data:unit.${unit ?? 'none'}`))}
            value={reading.dataUnit}
            onchange={(dataUnit) => measuredData.updateChoices({ dataUnit })}
          />
        {:else}
          <Select
            inline
            label={t('data:unit.label')}
            options={createSelectOptions(TIME_UNITS, (unit) => t(`data:unit.${unit}`))}
            value={reading.unit ?? 'min'}
            onchange={(unit) => measuredData.updateChoices({ unit })}
          />
        {/if}
      {/if}
      {#if reading.usesFrequencies !== null}
        <Checkbox
          label={t('data:frequencies')}
          checked={reading.usesFrequencies}
          onchange={(frequencies) => measuredData.updateChoices({ frequencies, column: undefined, gaps: false })}
        />
      {/if}
      {#if !reading.usesFrequencies}
        <Checkbox
          label={t('data:gaps')}
          checked={choices.gaps ?? false}
          onchange={(gaps) => measuredData.updateChoices({ gaps })}
        />
      {/if}
      {#if reading.periodLines.length > 0 || choices.periods === false}
        <Checkbox
          label={t('data:periods')}
          checked={choices.periods ?? true}
          onchange={(periods) => measuredData.updateChoices({ periods })}
        />
      {/if}
    {/if}
    {#if hasChoices}<Button small variant="quiet" onclick={() => measuredData.resetChoices()}>
        {t('data:reset')}
      </Button>{/if}
  </div>
{/if}
{#if problem && !measuredData.work.running}
  <Notice tone="danger" actions={answers.length > 0 ? answerButtons : undefined}>
    {t(problem.key, problem.params)}
  </Notice>
{/if}

<style>
  .row {
    gap: var(--space-2) var(--space-4);
  }
</style>
