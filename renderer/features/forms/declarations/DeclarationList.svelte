<!-- @component All the declarations of one kind, and a button to add one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { removeItem, getFileBlock } from '../../../../engine/frontends/plab/edits/blocks.ts';
  import { addDeclaration, type FormKind } from '../../../../engine/frontends/plab/edits/declarations.ts';
  import { generateUniqueName } from '../../../../engine/frontends/plab/edits/scope.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import Lazy from '../Lazy.svelte';
  import DeclarationRow from './DeclarationRow.svelte';

  /** Up to this many declarations start expanded; with more, all start collapsed. */
  const MAX_EXPANDED_COUNT = 5;
  const ROW_HEIGHT = 78;

  let { kind }: { kind: FormKind } = $props();
  const id = $props.id();
  const block = $derived(getFileBlock(openModel.syntax));
  const indices = $derived(block.items.flatMap((declaration, index) => (declaration.kind === kind ? [index] : [])));
  let section: HTMLElement;

  /** The second click of a double click adds nothing, and its `mousedown` leaves the focus in the new name field. */
  function appendDeclaration(event: MouseEvent) {
    if (event.detail > 1) return;
    const isNameless = kind === 'start' || kind === 'stopWhen';
    const name = isNameless ? '' : generateUniqueName(openModel.syntax, t(`forms:kind.${kind}.name`));
    editing.apply(addDeclaration(openModel.syntax, kind, name));
  }

  function deleteDeclaration(index: number) {
    section.querySelector<HTMLElement>('header button')?.focus();
    openModel.apply(removeItem(openModel.text, { block, index }));
  }
</script>

<section bind:this={section} aria-labelledby={id}>
  <header>
    <div>
      <h2 {id}>{t(`forms:kind.${kind}.title`)}</h2>
      <p class="muted">{t(`forms:kind.${kind}.help`)}</p>
    </div>
    <Button
      icon={Plus}
      variant={kind === 'process' && indices.length === 0 ? 'primary' : 'default'}
      onclick={appendDeclaration}
      onmousedown={(event) => event.detail > 1 && event.preventDefault()}
    >
      {t(`forms:kind.${kind}.add`)}
    </Button>
  </header>
  {#each indices as index, ordinal (ordinal)}
    <div class="entry">
      <Lazy forceRender={ordinal < MAX_EXPANDED_COUNT || editing.isCursorIn(block.items[index])} height={ROW_HEIGHT}>
        <DeclarationRow
          position={{ block, index }}
          {ordinal}
          above={indices[ordinal - 1]}
          below={indices[ordinal + 1]}
          startsOpen={indices.length <= MAX_EXPANDED_COUNT}
          onremove={() => deleteDeclaration(index)}
        />
      </Lazy>
    </div>
  {/each}
</section>

<style>
  section {
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    padding: 10px var(--space-3);
  }

  h2 {
    font-size: var(--text-m);
  }

  p {
    font-size: var(--text-s);
  }

  .entry {
    border-top: 1px solid var(--border);
  }
</style>
