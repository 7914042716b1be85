<!-- @component A one-line summary of a step, or of the heading of one of its blocks. -->
<script lang="ts">
  import { getSourceText } from '../../../../engine/frontends/plab/edits/edit.ts';
  import type { Field } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { getAttachedComment } from '../../../../engine/frontends/plab/edits/layout.ts';
  import { createRowFields, type HeadingRow } from '../../../../engine/frontends/plab/edits/outline.ts';
  import { readSlot } from '../../../../engine/frontends/plab/edits/slots.ts';
  import { getStatementType } from '../../../../engine/frontends/plab/edits/statement-templates.ts';
  import type { Range, SyntaxTree } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getOptionLabel } from '../fields/labels.ts';
  import { getRangeAttributes } from '../focus.ts';

  /**
   * Keys of the fields whose value is preceded by the label `forms:word.<key>`, and of the flags displayed as such a
   * label.
   */
  const LABELLED_KEYS = new Set(
    `useFor count units releasedUnits by timeout preempt prior equals inTally inList intoList from to ownPriority atValue
    delayValue beforeValue afterValue requestPriority newPriority destination memberName batchList fromList`.split(
      /\s+/,
    ),
  );

  interface Fragment {
    word?: string;
    value?: string;
    range?: Range | null;
  }

  let { tree, row }: { tree: SyntaxTree; row: HeadingRow } = $props();

  function summarizeField(field: Field): Fragment[] {
    const word = field.label
      ? `${field.label}:`
      : LABELLED_KEYS.has(field.key)
        ? t(`forms:word.${field.key}`)
        : undefined;
    switch (field.kind) {
      case 'value':
        return field.slot.value ? [{ word, value: readSlot(tree.text, field.slot), range: field.slot.value }] : [];
      case 'name':
        return [{ word, value: field.name.text, range: field.name }];
      case 'choice':
        if (field.key === 'operator') return [{ word: field.selected.id }];
        if (field.key === 'countsAs') return field.range ? [{ word: getOptionLabel(field.selected) }] : [];
        return field.selected.isName && field.key !== 'type' ? [{ value: field.selected.id, range: field.range }] : [];
      case 'entries':
        return field.entries.flatMap(({ fields }) => fields.flatMap(summarizeField));
      default:
        return field.kind === 'flag' && field.on && word ? [{ word }] : [];
    }
  }

  const title = $derived(
    row.kind === 'step' ? `forms:step.${getStatementType(row.step)}` : `forms:part.${row.part.key}`,
  );
  const fragments = $derived<Fragment[]>(
    title === 'forms:step.invalid'
      ? [{ value: getSourceText(tree.text, row) }]
      : createRowFields(tree, row).flatMap(summarizeField),
  );
  const comment = $derived(getAttachedComment(tree.text, tree.comments, row));
</script>

<span class="summary">
  <strong class={row.kind}>{t(title)}</strong>
  {#each fragments as { word, value, range }, index (index)}
    {#if word}<span class="muted">{word}</span>{/if}
    {#if value !== undefined}<code class={{ blank: !value }} {...getRangeAttributes(range ?? null)}>
        {value || '?'}
      </code>{/if}
  {/each}
  {#if comment}<em class="muted">{comment}</em>{/if}
</span>

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 6px;
    min-width: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .part {
    font-weight: 500;
  }

  code {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--border);
  }

  .blank {
    padding-inline: var(--space-3);
    background: var(--warning-soft);
    color: var(--warning);
  }

  em {
    margin-left: var(--space-2);
    font-size: var(--text-s);
  }
</style>
