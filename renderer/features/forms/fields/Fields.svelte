<!-- @component A row of fields, each with its diagnostics. The remaining diagnostics are listed below. -->
<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import { getFieldRanges, type Field } from '../../../../engine/frontends/plab/edits/fields.ts';
  import DiagnosticList from '../DiagnosticList.svelte';
  import { filterDiagnosticsWithin } from '../diagnostics.ts';
  import FieldControl from './FieldControl.svelte';

  let { fields, diagnostics }: { fields: readonly Field[]; diagnostics: readonly Diagnostic[] } = $props();
  const fieldDiagnostics = $derived(filterDiagnosticsWithin(diagnostics, fields.flatMap(getFieldRanges)));
</script>

<div class="fields">
  {#each fields as field, index (`${index} ${field.key}`)}
    <FieldControl {field} diagnostics={filterDiagnosticsWithin(diagnostics, getFieldRanges(field))} />
  {/each}
</div>
<DiagnosticList diagnostics={diagnostics.filter((diagnostic) => !fieldDiagnostics.includes(diagnostic))} />

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2) var(--space-3);
  }
</style>
