<!-- @component A field for any expression, with a picker of the names in scope. Each keystroke edits the model text. -->
<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { FormKind } from '../../../../engine/frontends/plab/edits/declarations.ts';
  import type { ExpectedKind, ValueField } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { readSlot, createInputEdits } from '../../../../engine/frontends/plab/edits/slots.ts';
  import { suggestCompletions } from '../../../../engine/frontends/plab/edits/suggestions.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import { getRangeAttributes } from '../focus.ts';
  import LabelledField from './LabelledField.svelte';
  import { getFieldLabel, getFieldPlaceholder } from './labels.ts';
  import AutocompleteInput from './AutocompleteInput.svelte';

  const DECLARABLE: Partial<Record<ExpectedKind, readonly FormKind[]>> = {
    resource: ['resource'],
    list: ['list'],
    tally: ['tally'],
    target: ['var', 'counter'],
    constant: ['param'],
    duration: ['param'],
    number: ['param', 'var'],
    condition: ['param', 'var'],
  };

  interface Props {
    field: ValueField;
    diagnostics: readonly Diagnostic[];
    label?: string;
  }

  let { field, diagnostics, label }: Props = $props();
  const sourceText = $derived(readSlot(openModel.text, field.slot));
  /** `0,5` is stored as `0.5`, but is displayed as typed until blur or an external text change. */
  let typing = $state.raw<{ typed: string; text: string } | null>(null);
  const isPicker = $derived(['resource', 'list', 'tally', 'target', 'process'].includes(field.expects));

  function handleInput(typed: string) {
    openModel.apply(createInputEdits(openModel.syntax, field.slot, typed), { typing: true });
    typing = { typed, text: openModel.text };
  }
</script>

<LabelledField label={label ?? getFieldLabel(field)} {diagnostics} declarable={DECLARABLE[field.expects]}>
  {#snippet children(control)}
    <AutocompleteInput
      value={typing?.text === openModel.text ? typing.typed : sourceText}
      ontype={handleInput}
      onleave={() => (typing = null)}
      suggest={field.expects === 'text'
        ? undefined
        : (word) => suggestCompletions(openModel.syntax, field.slot.place.from, field.expects, word)}
      {isPicker}
      wide={['formula', 'condition', 'stopWhen', 'values', 'timetable', 'title'].includes(field.key)}
      placeholder={getFieldPlaceholder(field)}
      data-first={field.slot.value?.kind === 'draft' || undefined}
      {...getRangeAttributes(field.slot.value)}
      {...control}
    />
  {/snippet}
</LabelledField>
