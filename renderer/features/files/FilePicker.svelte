<!-- @component Replaces the native file dialog in a browser. The name field also accepts an absolute path. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import File from '@lucide/svelte/icons/file';
  import Folder from '@lucide/svelte/icons/folder';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import { untrack } from 'svelte';
  import type { DialogRequest } from '../../../main/files/dialogs.ts';
  import type { Entry, Listing } from '../../../main/files/listing.ts';
  import { filesApi } from '../../platform/api/services.ts';
  import { moveFocus } from '../../controls/arrow-keys.ts';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Menu from '../../controls/Menu.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';
  import type { Choice } from '../../platform/file-dialog.svelte.ts';

  const ABSOLUTE = /^([a-z]:)?[\\/]/i;

  let { request, onanswer }: { request: DialogRequest; onanswer: (choice: Choice | null) => void } = $props();
  let listing = $state.raw<Listing>();
  let name = $state(untrack(() => request.name ?? ''));
  let error = $state('');
  let nameField: HTMLElement | undefined;

  const locations = $derived(
    listing?.places.map((location) => ({ label: location, action: () => showDirectory(location) })) ?? [],
  );

  const showError = (cause: unknown) => (error = formatErrorMessage(cause));

  async function showDirectory(directory?: string) {
    listing = await filesApi
      .list({ folder: directory, extensions: request.extensions })
      .catch((cause) => (showError(cause), listing));
  }

  const firstListing = showDirectory();

  async function pickPath(path: string) {
    await filesApi.pick({ ...request, path }).then(onanswer, showError);
  }

  async function submitName() {
    await firstListing;
    const typed = name.trim();
    if (!typed && request.mode !== 'folder') return (error = t('files:picker.nameWanted'));
    const path = ABSOLUTE.test(typed) || !listing ? typed : listing.folder + listing.separator + typed;
    if (request.mode === 'folder' || !(await filesApi.isFolder({ path }))) return pickPath(path);
    name = request.name ?? '';
    await showDirectory(path);
  }

  async function selectEntry(entry: Entry) {
    error = '';
    if (!entry.isFolder && request.mode === 'open') return pickPath(entry.path);
    if (entry.isFolder) await showDirectory(entry.path);
    else name = entry.name;
    nameField?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    moveFocus(event, [...event.currentTarget.querySelectorAll('button')], ['ArrowUp', 'ArrowDown']);
  }
</script>

<Dialog
  title={t(`files:picker.${request.mode}Title`)}
  width="620px"
  onclose={() => onanswer(null)}
  onsubmit={submitName}
  submitLabel={t(`files:picker.${request.mode}`)}
>
  <TextField
    label={t(request.mode === 'folder' ? 'files:picker.folderName' : 'files:picker.name')}
    placeholder={request.mode === 'folder' ? undefined : request.extensions.map((kind) => `*.${kind}`).join(', ')}
    bind:value={name}
    oninput={() => (error = '')}
    {error}
    {@attach (input: HTMLElement) => void (nameField = input)}
  />
  <div class="place">
    <Button
      icon={ArrowUp}
      label={t('files:picker.up')}
      disabled={!listing?.parent}
      onclick={() => showDirectory(listing?.parent ?? undefined)}
    />
    <Menu icon={HardDrive} label={t('files:picker.places')} items={locations} />
    <span class="truncate" title={listing?.folder}>{listing?.folder}</span>
  </div>
  <div
    class="entries"
    role="toolbar"
    aria-orientation="vertical"
    aria-label={listing?.folder}
    tabindex="-1"
    {onkeydown}
  >
    {#each listing?.entries ?? [] as entry, index (entry.path)}
      <button type="button" tabindex={index === 0 ? 0 : -1} onclick={() => selectEntry(entry)}>
        {#if entry.isFolder}<Folder size={16} color="var(--accent)" />{:else}<File size={16} />{/if}
        <span class="truncate">{entry.name}</span>
      </button>
    {:else}
      {#if listing}<p class="muted">{t('files:picker.empty')}</p>{/if}
    {/each}
  </div>
</Dialog>

<style>
  .place,
  .entries button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .entries {
    height: 280px;
    padding: var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    overflow: auto;
  }

  .entries button {
    width: 100%;
    padding: 5px var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -2px;
  }

  .entries button:hover {
    background: var(--hover);
  }

  p {
    padding: var(--space-4);
    text-align: center;
  }
</style>
