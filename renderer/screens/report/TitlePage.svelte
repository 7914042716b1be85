<script lang="ts">
  import { TITLE_FIELDS, type TitleField } from '../../../engine/report/document/specification.ts';
  import TextField from '../../controls/TextField.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getDraft, updateDraft } from './draft.svelte.ts';
  import type { ReportEditor } from './editor.svelte.ts';

  const SHORT_FIELDS: readonly TitleField[] = ['variant', 'student', 'group', 'supervisor', 'city', 'year'];

  let { editor }: { editor: ReportEditor } = $props();

  const { titlePage } = $derived(getDraft());
</script>

<div class="fields" onfocusin={() => editor.reveal('title')}>
  {#each TITLE_FIELDS as field (field)}
    <div class={{ wide: !SHORT_FIELDS.includes(field) }}>
      <TextField
        label={t(`report:field.${field}`)}
        placeholder={field === 'topic' ? editor.outline?.topic : undefined}
        bind:value={() => titlePage[field] ?? '', (text) => updateDraft({ titlePage: { ...titlePage, [field]: text } })}
      />
    </div>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .wide {
    grid-column: 1 / -1;
  }
</style>
