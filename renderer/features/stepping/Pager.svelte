<!-- @component The row range and paging buttons of a long table. Renders nothing for a single page. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Page, Tables } from '../../../engine/debugger/view.ts';
  import Button from '../../controls/Button.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import { PAGE_ROW_COUNT, getTableContext } from './table-context.ts';

  let { table, part }: { table: keyof Tables; part: Page<unknown> } = $props();
  const { setPage } = getTableContext();
  const pageCount = $derived(Math.ceil(part.total / PAGE_ROW_COUNT));

  /** Wraps around, so that the last page is one click from the first. */
  const changePage = (delta: number) => setPage?.(table, (part.first / PAGE_ROW_COUNT + delta + pageCount) % pageCount);
</script>

{#if part.total > part.rows.length}
  <div class="pager figures muted">
    {formatNumber(part.first + 1)}–{formatNumber(part.first + part.rows.length)} / {formatNumber(part.total)}
    {#if setPage}
      <Button small variant="quiet" icon={ChevronLeft} label={t('step:page.previous')} onclick={() => changePage(-1)} />
      <Button small variant="quiet" icon={ChevronRight} label={t('step:page.next')} onclick={() => changePage(1)} />
    {/if}
  </div>
{/if}

<style>
  .pager {
    display: flex;
    align-items: center;
    justify-content: end;
    padding-right: var(--space-1);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
