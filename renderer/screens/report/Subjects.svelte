<!-- @component The runs, comparisons and experiments that the report covers, and those suggested for it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../controls/Button.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import type { ReportEditor } from './editor.svelte.ts';
  import OrderedList from './OrderedList.svelte';
  import type { SubjectEntry } from './subjects.ts';

  let { editor, onbrowse }: { editor: ReportEditor; onbrowse: () => void } = $props();
</script>

{#snippet summary({ label, description, deletedIds }: SubjectEntry)}
  <div class="summary">
    <strong class="truncate" title={label}>{label}</strong>
    {#if deletedIds.length > 0}
      <span class="deleted">{t('report-editor:subjects.deleted')}</span>
    {:else}
      <span class="muted" title={description}>{description}</span>
    {/if}
  </div>
{/snippet}

<!-- The second click of a double click is ignored: it would hit the row that moves under the pointer. -->
{#if editor.entries.length > 0}
  <OrderedList
    label={t('report-editor:subjects.list')}
    items={editor.entries}
    getName={({ label }) => label}
    onmove={(entry, target) => editor.moveSubject(entry.subject, target.subject)}
  >
    {#snippet row(entry)}
      {@render summary(entry)}
      <Button
        small
        variant="quiet"
        icon={X}
        label={t('report-editor:subjects.remove', { name: entry.label })}
        onclick={(event) => event.detail > 1 || editor.removeSubject(entry.subject)}
      />
    {/snippet}
  </OrderedList>
{/if}
<div><Button icon={Plus} onclick={onbrowse}>{t('report-editor:subjects.browse')}</Button></div>
{#if editor.suggestions.length > 0}
  <h2>{t('report-editor:subjects.suggested')}</h2>
  {#each editor.suggestions as entry (entry.key)}
    <div class="suggestion">
      {@render summary(entry)}
      <Button
        small
        icon={Plus}
        label={t('report-editor:subjects.add', { name: entry.label })}
        onclick={(event) => event.detail > 1 || editor.addSubjects([entry.subject])}
      />
    </div>
  {/each}
{/if}

<style>
  h2 {
    font-size: var(--text-m);
  }

  .suggestion {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
  }

  .summary {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    padding-block: var(--space-1);
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .deleted {
    color: var(--danger);
  }
</style>
