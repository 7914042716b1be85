<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileImage from '@lucide/svelte/icons/file-image';
  import Menu from './Menu.svelte';
  import { saveFile } from '../platform/file-dialog.svelte.ts';
  import { t } from '../platform/locale.svelte.ts';
  import { showToast } from '../platform/toasts.svelte.ts';
  import { withTitle } from './picture.ts';

  /** `picture` returns a PNG. */
  let { title, picture }: { title: string; picture: () => Promise<Blob> } = $props();

  const renderTitledImage = async () => withTitle(await picture(), title);

  async function copyImage() {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': renderTitledImage() })]);
    showToast(t('shell:export.copied'));
  }

  const items = $derived([
    { label: t('shell:export.copyPicture'), icon: Copy, action: copyImage },
    { label: t('shell:export.png'), icon: FileImage, action: () => saveFile(title, 'png', renderTitledImage) },
  ]);
</script>

<Menu small variant="quiet" icon={Download} label={t('shell:export.title', { title })} {items} />
