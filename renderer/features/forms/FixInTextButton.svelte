<!-- @component Opens `range` in the text view, the only editor that can fix a syntax error. -->
<script lang="ts">
  import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';
  import Button from '../../controls/Button.svelte';
  import { openModel } from '../document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';

  let { range }: { range: Range } = $props();
</script>

<Button small onclick={() => openModel.reveal(range, { inText: true })}>{t('forms:mendInText')}</Button>
