<script lang="ts">
  import Badge from '../../controls/Badge.svelte';

  let { tags }: { tags: readonly string[] } = $props();
</script>

{#each tags as tag (tag)}<span><Badge>{tag}</Badge></span>{/each}

<style>
  span {
    margin-right: var(--space-1);
  }
</style>
