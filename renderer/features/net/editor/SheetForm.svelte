<!-- @component The sheet's properties: token attributes, and a segment's name, parameters and variables. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import { createDeclarationFields } from '../../../../engine/frontends/plab/edits/declaration-fields.ts';
  import type { Edit } from '../../../../engine/frontends/plab/edits/edit.ts';
  import type { Field } from '../../../../engine/frontends/plab/edits/fields.ts';
  import type { Declaration, Range } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { ROOT_ROUTE } from '../../../../engine/frontends/plab/nets/copies.ts';
  import { addAttribute, addVariable } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
  import { createSegmentFields } from '../../../../engine/frontends/plab/nets/edits/fields.ts';
  import { removeAttribute, removeFromNet } from '../../../../engine/frontends/plab/nets/edits/removing.ts';
  import { listDeclarationsOfKind } from '../../../../engine/frontends/plab/nets/scopes.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { editing } from '../../forms/editing.svelte.ts';
  import Fields from '../../forms/fields/Fields.svelte';
  import { getRangeAttributes } from '../../forms/focus.ts';
  import { filterDiagnosticsStartingIn } from '../../forms/diagnostics.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { page } from './commands.ts';

  const { scopes } = $derived(page);
  const { scope } = $derived(page.copy);
  const { segment } = $derived(scope);

  function removeSegment(declaration: Declaration) {
    openModel.apply(removeFromNet(scopes, declaration));
    page.open(ROOT_ROUTE);
  }
</script>

{#snippet entry(range: Range, fields: Field[], name: string, removal: () => Edit[])}
  <div class="entry" data-line {...getRangeAttributes(range)}>
    <div><Fields {fields} diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, range)} /></div>
    <Button
      variant="quiet"
      icon={X}
      label={t('nets:arc.remove', { name })}
      onclick={() => openModel.apply(removal())}
    />
  </div>
{/snippet}

{#if segment}
  <div class="entry">
    <div>
      <Fields
        fields={segment.broken ? [] : createSegmentFields(openModel.syntax, segment)}
        diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, {
          from: segment.from,
          to: segment.body.from,
        })}
      />
    </div>
    <Button variant="quiet" icon={Trash} onclick={() => removeSegment(segment)}>{t('nets:removeSegment')}</Button>
  </div>
  <p class="muted">{t('nets:about.segment')}</p>
  <div class="row">
    {#each listDeclarationsOfKind(scope, 'var') as variable, index (index)}
      {@render entry(variable, createDeclarationFields(openModel.syntax, variable), variable.name.text, () =>
        removeFromNet(scopes, variable),
      )}
    {/each}
    <Button variant="quiet" icon={Plus} onclick={() => editing.apply(addVariable(scopes, scope))}>
      {t('nets:add.variable')}
    </Button>
  </div>
{:else}
  <div class="row">
    {#each listDeclarationsOfKind(scope, 'token') as declaration, line (line)}
      {#each declaration.names as name, index (index)}
        {@render entry(
          name,
          [{ kind: 'name', key: 'parameter', label: t('nets:field.attribute'), name }],
          name.text,
          () => removeAttribute(scopes, declaration, index),
        )}
      {/each}
    {/each}
    <Button variant="quiet" icon={Plus} onclick={() => editing.apply(addAttribute(scopes))}>
      {t('nets:add.attribute')}
    </Button>
  </div>
  <p class="muted">{t('nets:about.attributes')}</p>
  <p class="muted">{t('nets:about.drawing')}</p>
{/if}

<style>
  .row {
    align-items: end;
  }

  .entry {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }

  .entry > :global(button) {
    margin-top: 21px;
  }
</style>
