<!-- @component Selects a table file or a directory, and shows its name. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Folder from '@lucide/svelte/icons/folder';
  import Button from '../../controls/Button.svelte';
  import { chooseFile, getBaseName } from '../../platform/file-dialog.svelte.ts';
  import { MODEL_EXTENSIONS } from '../../../engine/frontends/languages.ts';

  let {
    label,
    isDirectory = false,
    path = $bindable(),
  }: { label: string; isDirectory?: boolean; path: string } = $props();

  async function choosePath() {
    path =
      (await chooseFile(
        isDirectory
          ? { mode: 'folder', extensions: MODEL_EXTENSIONS }
          : { mode: 'open', extensions: ['xlsx', 'csv', 'tsv', 'txt'] },
      )) ?? path;
  }
</script>

<Button icon={isDirectory ? Folder : FileSpreadsheet} title={path} onclick={choosePath}>
  {label}{#if path}: <b class="truncate">{getBaseName(path)}</b>{:else}…{/if}
</Button>

<style>
  b {
    max-width: 14em;
  }
</style>
