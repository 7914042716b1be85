<!-- @component A process or process type name with the type's colour. `index` is the type's index in the model. -->
<script lang="ts">
  import { getSeriesColour } from '../platform/theme.svelte.ts';

  let { name, index }: { name: string; index: number } = $props();
</script>

<span style:--colour={getSeriesColour(index)}>{name}</span>

<style>
  span {
    white-space: nowrap;
  }

  span::before {
    content: '';
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 3px;
    background: var(--colour);
  }
</style>
