<!-- @component The form of a place or of a segment's copy. Its links can be made here without a pointer. -->
<script lang="ts">
  import { getSourceText } from '../../../../engine/frontends/plab/edits/edit.ts';
  import type { DeclarationOf } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { addLink } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
  import { createPartFields } from '../../../../engine/frontends/plab/nets/edits/fields.ts';
  import type { NetNode } from '../../../../engine/frontends/plab/nets/sheet.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import Fields from '../../forms/fields/Fields.svelte';
  import { filterDiagnosticsStartingIn } from '../../forms/diagnostics.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { addNetItem, page } from './commands.ts';
  import PlaceMenu from './PlaceMenu.svelte';

  let { node, part, places }: { node: NetNode; part: DeclarationOf<'place' | 'attach'>; places: () => string[] } =
    $props();
  const links = $derived(
    page.sheet.connections.filter(
      ({ source, target, syntax }) => 'kind' in syntax && (source.node === node || target.node === node),
    ),
  );
  const portNames = $derived([...new Set(node.ports.map(({ path }) => `${node.name}.${path}`))]);
</script>

<Fields
  fields={createPartFields(openModel.syntax, part, t)}
  diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, part)}
/>
<p class="muted">{t(`nets:about.${part.kind === 'attach' ? 'copy' : part.queue ? 'queue' : 'place'}`)}</p>
{#if part.kind === 'attach'}
  <div class="row">
    <Button small onclick={() => page.enter(node)}>{t('nets:openCopy')}</Button>
    {#each portNames as portName (portName)}
      <PlaceMenu
        text={t('nets:add.link', { name: portName })}
        places={places().filter((place) => place !== portName)}
        onchoose={(other) => addNetItem(addLink(page.scopes, page.copy.scope, portName, other))}
      />
    {/each}
    {#each links as { id, syntax } (id)}
      <Button small variant="quiet" onclick={() => (page.selected = id)}>
        <code>{getSourceText(openModel.text, syntax)}</code>
      </Button>
    {/each}
  </div>
{/if}

<style>
  .row {
    margin-top: var(--space-2);
  }
</style>
