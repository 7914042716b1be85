<!-- @component The fields of one declaration or step, without its nested steps. -->
<script lang="ts">
  import { createDeclarationFields } from '../../../../engine/frontends/plab/edits/declaration-fields.ts';
  import { createArrivalsField } from '../../../../engine/frontends/plab/edits/flows.ts';
  import type { LocatedLine } from '../../../../engine/frontends/plab/edits/lines.ts';
  import { buildOutline, createRowFields } from '../../../../engine/frontends/plab/edits/outline.ts';
  import { getStatementType } from '../../../../engine/frontends/plab/edits/statement-templates.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import { filterDiagnosticsStartingIn } from '../../forms/diagnostics.ts';
  import Fields from '../../forms/fields/Fields.svelte';
  import { getRangeAttributes } from '../../forms/focus.ts';

  /** The keys of the fields that a station shows unless all are requested. */
  const MAIN_FIELD_KEYS: Partial<Record<string, readonly string[]>> = {
    resource: ['name', 'capacity', 'queue'],
    use: ['useFor', 'ifUnserved'],
    seize: ['ifUnserved'],
  };

  let { line, showsAll }: { line: LocatedLine; showsAll: boolean } = $props();
  const visibleKeys = $derived(showsAll ? undefined : MAIN_FIELD_KEYS[line.node.kind]);
  const ownerName = $derived.by(() => {
    const owner = openModel.syntax.declarations.findLast(({ from }) => from <= line.node.from);
    return owner && 'name' in owner ? owner.name.text : '';
  });

  /** The heading of the line, then its arms or arrivals. */
  const sections = $derived.by(() => {
    const tree = openModel.syntax;
    if (line.row) {
      const { node } = line;
      return buildOutline({ from: node.from, to: node.to, items: [node] })
        .filter((row) => row.kind !== 'end')
        .filter((row) => row.depth === 0 || (node.kind === 'choose' && row.kind === 'part' && row.depth === 1))
        .map((row) => ({ range: row, fields: createRowFields(tree, row) }));
    }
    const { node } = line;
    const range = { from: node.from, to: 'body' in node && node.body ? node.body.from : node.to };
    const heading = { range, fields: createDeclarationFields(tree, node) };
    const arrivals = node.kind === 'source' && !node.broken ? createArrivalsField(tree, node) : null;
    return arrivals && node.kind === 'source' ? [heading, { range: node.body, fields: [arrivals] }] : [heading];
  });
</script>

<div class="line" data-line {...getRangeAttributes(line.node)}>
  {#if line.row}
    <h3>{t(`forms:step.${getStatementType(line.node)}`)} <span class="muted">· {ownerName}</span></h3>
  {/if}
  {#each sections as { range, fields }, index (index)}
    <Fields
      fields={fields.filter(({ key }) => visibleKeys?.includes(key) ?? true)}
      diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, range)}
    />
  {/each}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--border);
  }

  h3 {
    font-size: var(--text-s);
  }
</style>
