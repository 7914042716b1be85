<!-- @component Writes `assignments` into the open model, as one undo step. It is absent if the model lacks one of their names. -->
<script lang="ts">
  import { writeSourceOverrides } from '../../../../engine/frontends/registry.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { showModelEditToast } from '../../../features/document/undo-toast.ts';
  import { t } from '../../../platform/locale.svelte.ts';

  let { assignments }: { assignments: [name: string, value: string][] } = $props();

  const { text, unwritten } = $derived(writeSourceOverrides(openModel.source, { set: assignments }));

  function applyAssignments() {
    openModel.replace(text);
    showModelEditToast(t('what-if:applied'));
  }
</script>

{#if unwritten.length === 0}
  <Button small disabled={text === openModel.text} onclick={applyAssignments}>{t('what-if:apply')}</Button>
{/if}
