<!-- @component A table or an array as an editable grid, with paste and loading from a spreadsheet. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import Sheet from '@lucide/svelte/icons/sheet';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import { UserError } from '../../../../engine/base/user-error.ts';
  import type { SourceTable } from '../../../../engine/data/grid-import.ts';
  import {
    appendGridColumn,
    appendGridRow,
    createCellField,
    fillGridContent,
    readGridContent,
    removeGridColumn,
    removeGridRow,
    writeGrid,
    type Grid,
    type GridContent,
  } from '../../../../engine/frontends/plab/edits/grids.ts';
  import { BLANK } from '../../../../engine/frontends/plab/edits/slots.ts';
  import type { Range } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { LIMITS } from '../../../../engine/ir/limits.ts';
  import Button from '../../../controls/Button.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import DiagnosticList from '../DiagnosticList.svelte';
  import { filterDiagnosticsStartingIn, filterDiagnosticsWithin } from '../diagnostics.ts';
  import { editing } from '../editing.svelte.ts';
  import NameInput from '../fields/NameInput.svelte';
  import ValueInput from '../fields/ValueInput.svelte';

  /** Limits the inputs that each keystroke updates. */
  const MAX_PAGE_CELL_COUNT = 240;
  const MAX_IMPORTED_CELL_COUNT = 100_000;

  interface Props {
    grid: Grid;
    /** Labels the rows of a one-dimensional array, whose column then cannot be added to or removed. */
    formatRowLabel?: (index: number) => string;
  }

  let { grid, formatRowLabel }: Props = $props();
  let container: HTMLElement;
  let fileInput: HTMLInputElement;
  let requestedPage = $state(0);
  let importError = $state('');
  let sheets = $state.raw<SourceTable[]>([]);

  const pageSize = $derived(Math.max(5, Math.min(30, Math.floor(MAX_PAGE_CELL_COUNT / (grid.columnCount + 1)))));
  const lastPage = $derived(Math.max(0, Math.ceil(grid.rows.length / pageSize) - 1));
  const page = $derived(Math.min(requestedPage, lastPage));
  const firstRow = $derived(page * pageSize);
  const pageRows = $derived(grid.rows.slice(firstRow, firstRow + pageSize));
  const columnIndices = $derived(Array.from({ length: grid.columnCount }, (_, i) => i));
  const body = $derived(grid.node.kind === 'table' ? { from: grid.node.name.to + 1, to: grid.node.to } : grid.node);
  const diagnostics = $derived(filterDiagnosticsStartingIn(openModel.displayedDiagnostics, body));
  const otherDiagnostics = $derived.by(() => {
    const ranges = pageRows.flatMap(({ name, cells }) => [
      ...(name ? [name] : []),
      ...cells.slice(0, grid.columnCount),
    ]);
    const inFields = filterDiagnosticsWithin(diagnostics, [...ranges, ...(grid.columnNames ?? [])]);
    return grid.columnNames ? diagnostics.filter((diagnostic) => !inFields.includes(diagnostic)) : [];
  });

  $effect(() => {
    const index = editing.cursor === null ? -1 : untrack(findRowAtCursor);
    if (index >= 0) requestedPage = Math.floor(index / pageSize);
  });

  const findRowAtCursor = () => grid.rows.findIndex(({ cells }) => cells.some((cell) => editing.isCursorIn(cell)));
  const getDiagnostics = (range: Range) => filterDiagnosticsWithin(diagnostics, [range]);
  const getColumnLabel = (index: number) => grid.columnNames?.[index].text ?? String(index + 1);
  const getContent = () => readGridContent(openModel.syntax, grid);

  function applyContent(content: GridContent) {
    const defaults = { row: t('forms:grid.row'), column: t('forms:grid.column') };
    openModel.apply(writeGrid(openModel.syntax, grid, content, defaults));
  }

  async function focusCell(rowIndex: number, columnIndex: number) {
    if (rowIndex >= 0) requestedPage = Math.floor(rowIndex / pageSize);
    await tick();
    const cell = container.querySelector(`[data-row="${rowIndex}"][data-column="${columnIndex}"]`);
    const input = cell?.querySelector<HTMLInputElement>('input, textarea');
    input?.focus();
    input?.select();
  }

  function appendRow() {
    applyContent(appendGridRow(getContent(), grid.columnCount));
    void focusCell(grid.rows.length - 1, grid.columnNames ? -1 : 0);
  }

  function appendColumn() {
    applyContent(appendGridColumn(getContent()));
    void focusCell(grid.columnNames ? -1 : firstRow, grid.columnCount - 1);
  }

  function addCell(rowIndex: number, columnIndex: number) {
    applyContent(fillGridContent(getContent(), [[BLANK]], rowIndex, columnIndex));
    void focusCell(rowIndex, columnIndex);
  }

  function getCellPosition(target: EventTarget | null): [rowIndex: number, columnIndex: number] | null {
    const cell = target instanceof Element ? target.closest<HTMLElement>('[data-column]') : null;
    return cell && [Number(cell.dataset.row), Number(cell.dataset.column)];
  }

  /** The reader is loaded on demand. `createContent` returns null to leave the model unchanged. */
  async function runImport(
    createContent: (
      reader: typeof import('../../../../engine/data/grid-import.ts'),
    ) => Promise<GridContent | null> | GridContent,
  ) {
    [importError, sheets] = ['', []];
    try {
      const content = await createContent(await import('../../../../engine/data/grid-import.ts'));
      if (!content) return;
      const cellCount = content.rows.reduce((sum, cells) => sum + cells.length, 0);
      if (content.rows.length === 0) importError = t('forms:grid.noValues');
      else if (cellCount > MAX_IMPORTED_CELL_COUNT)
        importError = t('forms:grid.tooManyCells', { limit: MAX_IMPORTED_CELL_COUNT, cellCount });
      else applyContent(content);
    } catch (error) {
      const { key, params } = UserError.from(error).data;
      importError = t(key, params);
    }
  }

  function loadSheet(table: SourceTable) {
    void runImport(({ importGrid }) => importGrid(openModel.syntax, grid, table));
  }

  function loadFile() {
    const file = fileInput.files?.[0];
    fileInput.value = '';
    if (!file) return;
    void runImport(async ({ readTables, importGrid }) => {
      if (file.size > LIMITS.fileSize) {
        importError = t('forms:grid.fileTooLarge', { limit: LIMITS.fileSize / 1e6 });
        return null;
      }
      const tables = await readTables(await file.bytes());
      if (tables.length === 1) return importGrid(openModel.syntax, grid, tables[0]);
      if (tables.length === 0) importError = t('forms:grid.noValues');
      sheets = tables;
      return null;
    });
  }

  /** A single value is left to the focused input. */
  function handlePaste(event: ClipboardEvent) {
    const [text, position] = [event.clipboardData?.getData('text/plain') ?? '', getCellPosition(event.target)];
    if (!position || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    void runImport(async ({ readPastedCells, pasteIntoGrid }) => {
      const table = await readPastedCells(text);
      return table ? pasteIntoGrid(openModel.syntax, grid, table, Math.max(0, position[0]), position[1]) : null;
    });
  }

  /** The vertical arrows move between rows, unless the input shows suggestions. */
  function handleKeydown(event: KeyboardEvent) {
    const position = getCellPosition(event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const hasSuggestions = event.target instanceof Element && event.target.hasAttribute('aria-controls');
    if (!position || !step || hasSuggestions || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    void focusCell(position[0] + step, position[1]);
  }
</script>

<div class="grid" bind:this={container} onpaste={handlePaste} onkeydowncapture={handleKeydown} role="presentation">
  <div class="viewport">
    <table>
      <thead hidden={formatRowLabel !== undefined}>
        <tr>
          <td></td>
          {#each columnIndices as index (index)}
            <th scope="col" data-row={-1} data-column={index}>
              <div class="heading">
                {#if grid.columnNames}
                  {const name = $derived(grid.columnNames[index])}
                  {const label = $derived(t('forms:grid.columnName', { index: index + 1 }))}
                  <NameInput
                    field={{ kind: 'name', key: 'parameter', label, name }}
                    diagnostics={getDiagnostics(name)}
                  />
                {:else}
                  <span class="index muted">{index + 1}</span>
                {/if}
                <Button
                  variant="quiet"
                  small
                  icon={X}
                  label={t('forms:grid.removeColumn', { name: getColumnLabel(index) })}
                  disabled={!grid.columnNames && grid.columnCount === 1}
                  onclick={() => applyContent(removeGridColumn(getContent(), index))}
                />
              </div>
            </th>
          {/each}
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each pageRows as { name, cells }, offset (offset)}
          {const rowIndex = $derived(firstRow + offset)}
          {const rowLabel = $derived(name?.text ?? formatRowLabel?.(rowIndex) ?? String(rowIndex + 1))}
          <tr>
            <th scope="row" data-row={rowIndex} data-column={-1}>
              {#if name}
                {const label = $derived(t('forms:grid.rowName', { index: rowIndex + 1 }))}
                <NameInput field={{ kind: 'name', key: 'parameter', label, name }} diagnostics={getDiagnostics(name)} />
              {:else}
                <span class="index muted">{rowLabel}</span>
              {/if}
            </th>
            {#each columnIndices as index (index)}
              {const label = $derived(formatRowLabel ? rowLabel : `${rowLabel}, ${getColumnLabel(index)}`)}
              <td data-row={rowIndex} data-column={index}>
                {#if index < cells.length}
                  <ValueInput
                    field={createCellField(grid, rowIndex, index, label)}
                    diagnostics={getDiagnostics(cells[index])}
                  />
                {:else if index === cells.length}
                  <Button variant="quiet" small icon={Plus} {label} onclick={() => addCell(rowIndex, index)} />
                {/if}
              </td>
            {/each}
            <td>
              <Button
                variant="quiet"
                small
                icon={X}
                label={t('forms:grid.removeRow', { name: rowLabel })}
                disabled={grid.rows.length === 1}
                onclick={() => openModel.apply(removeGridRow(openModel.syntax, grid, rowIndex))}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <DiagnosticList diagnostics={otherDiagnostics} />
  <div class="commands">
    <Button small icon={Plus} onclick={appendRow}>{t('forms:grid.addRow')}</Button>
    {#if !formatRowLabel}<Button small icon={Plus} onclick={appendColumn}>{t('forms:grid.addColumn')}</Button>{/if}
    <Button small icon={Sheet} onclick={() => fileInput.click()}>{t('forms:grid.load')}</Button>
    <input bind:this={fileInput} type="file" accept=".csv,.xlsx,.tsv,.txt" onchange={loadFile} hidden />
    {#if lastPage > 0}
      <Button
        variant="quiet"
        small
        icon={ChevronLeft}
        label={t('forms:grid.previous')}
        disabled={page === 0}
        onclick={() => (requestedPage = page - 1)}
      />
      <span>
        {t('forms:grid.page', { first: firstRow + 1, last: firstRow + pageRows.length, total: grid.rows.length })}
      </span>
      <Button
        variant="quiet"
        small
        icon={ChevronRight}
        label={t('forms:grid.next')}
        disabled={page === lastPage}
        onclick={() => (requestedPage = page + 1)}
      />
    {/if}
  </div>
  {#if sheets.length > 0}
    <div class="commands">
      {t('forms:grid.sheet')}
      {#each sheets as table (table.sheet)}
        <Button small onclick={() => loadSheet(table)}>{table.sheet}</Button>
      {/each}
    </div>
  {/if}
  {#if importError}<p class="error" role="alert">{importError}</p>{/if}
  <p class="muted">{t(grid.columnNames ? 'forms:grid.tableHint' : 'forms:grid.arrayHint')}</p>
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-s);
  }

  .viewport {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: auto;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 2px;
    text-align: left;
    vertical-align: top;
  }

  /* The row and column headings label the inputs visually. */
  table :global(label) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  th :global(input.short) {
    font-weight: 600;
  }

  .heading,
  .commands {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .heading {
    gap: 0;
  }

  .commands {
    flex-wrap: wrap;
  }

  .index {
    padding: 0 var(--space-2);
    line-height: var(--control-height);
    white-space: nowrap;
  }

  .error {
    color: var(--danger);
  }
</style>
