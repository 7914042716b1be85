<!-- @component The elements that can be dragged onto an arc of the scheme, or added with a click. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleArrowRight from '@lucide/svelte/icons/circle-arrow-right';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Diamond from '@lucide/svelte/icons/diamond';
  import Timer from '@lucide/svelte/icons/timer';
  import { PALETTE_ELEMENTS } from '../../../../engine/diagram/editing/insertion.ts';
  import Button from '../../../controls/Button.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import type { SchemeEditor } from './scheme-editor.svelte.ts';

  const ICONS = { source: CircleArrowRight, station: Circle, lossStation: CircleX, delay: Timer, branch: Diamond };

  let { editor }: { editor: SchemeEditor } = $props();
</script>

<div role="group" aria-label={t('diagram:edit.palette')}>
  {#each PALETTE_ELEMENTS as element (element)}
    <Button
      small
      icon={ICONS[element]}
      draggable="true"
      ondragstart={(event) => {
        event.dataTransfer?.setData('application/x-proclab-element', element);
        editor.draggedElement = element;
      }}
      ondragend={() => (editor.draggedElement = null)}
      onclick={() => editor.appendElement(element)}
    >
      {t(`diagram:edit.element.${element}`)}
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  div > :global(button) {
    cursor: grab;
  }
</style>
