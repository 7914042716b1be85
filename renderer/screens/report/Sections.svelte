<script lang="ts">
  import type { SectionId } from '../../../engine/report/document/specification.ts';
  import Button from '../../controls/Button.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getDraft, updateDraftWithUndo } from './draft.svelte.ts';
  import type { ReportEditor } from './editor.svelte.ts';
  import OrderedList from './OrderedList.svelte';

  let { editor }: { editor: ReportEditor } = $props();

  const getName = (section: SectionId) => t(`report:section.${section}`);
  const isCustomized = $derived(getDraft().sectionOrder.length + Object.keys(getDraft().sectionChoices).length > 0);

  function resetSections() {
    updateDraftWithUndo({ sectionOrder: [], sectionChoices: {} }, t('report-editor:sections.was-reset'));
  }
</script>

{#if editor.sections.length > 0}
  <OrderedList
    label={t('report-editor:tab.sections')}
    items={editor.sections}
    {getName}
    onmove={(section, target) => editor.moveSection(section, target)}
  >
    {#snippet row(section)}
      <Checkbox
        label={getName(section)}
        bind:checked={() => editor.isIncluded(section), (isIncluded) => editor.setIncluded(section, isIncluded)}
      />
    {/snippet}
  </OrderedList>
  <div><Button small disabled={!isCustomized} onclick={resetSections}>{t('report-editor:sections.reset')}</Button></div>
{:else}
  <p class="muted">{t('report-editor:sections.none')}</p>
{/if}
