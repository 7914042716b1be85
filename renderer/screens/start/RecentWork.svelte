<!-- @component The open model, the drafts of other models, and the recently opened files. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { allExamples, localizeExampleModel } from '../../../engine/base/examples.ts';
  import { truncateText } from '../../../engine/base/truncate.ts';
  import { NEW_GPSS_MODEL, NEW_MODEL } from '../../features/document/template.ts';
  import { filesApi } from '../../platform/api/services.ts';
  import Button from '../../controls/Button.svelte';
  import { discardDraft, listDrafts, type Draft } from '../../features/files/drafts.svelte.ts';
  import { openDraft, openPath } from '../../features/files/opening.ts';
  import { workspace } from '../../features/files/workspace.svelte.ts';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { findDistinctLine } from './distinct-line.ts';
  import Tile from './Tile.svelte';

  const MAX_EXCERPT_LENGTH = 80;

  let drafts = $state.raw<Draft[]>([]);
  let recent = $state.raw<Awaited<ReturnType<typeof filesApi.recent>>>([]);

  async function refreshLists() {
    recent = await filesApi.recent();
    drafts = (await listDrafts()).filter(({ id }) => id !== workspace.id);
  }

  void refreshLists();

  function formatDraftDetails({ changed, file }: Draft): string {
    const time = new Date(changed).toLocaleString(locale.language, { dateStyle: 'short', timeStyle: 'medium' });
    return file ? `${time} · ${file.path}` : time;
  }

  /** Returns a line that distinguishes `draft` from the drafts with the same title, and from its example or template. */
  function findExcerpt(draft: Draft): string {
    const example = allExamples.find(({ id }) => id === draft.exampleId);
    const initialText = example ? localizeExampleModel(example, locale.language) : NEW_MODEL + NEW_GPSS_MODEL;
    const siblingTexts = drafts.flatMap(({ id, title, text }) =>
      id !== draft.id && title === draft.title ? text : [],
    );
    const otherTexts = draft.file ? siblingTexts : [initialText, ...siblingTexts];
    return truncateText(findDistinctLine(draft.text, otherTexts), MAX_EXCERPT_LENGTH);
  }
</script>

{#snippet entry(name: string, text: string, open: () => unknown, removal: string, remove: () => unknown, excerpt = '')}
  <div class="entry">
    <Tile {name} {text} onclick={open}>
      {#if excerpt}<code>{excerpt}</code>{/if}
    </Tile>
    <span>
      <Button small variant="quiet" icon={X} label={removal} onclick={async () => (await remove(), refreshLists())} />
    </span>
  </div>
{/snippet}

{#if workspace.id}
  <h3 class="muted">{t('start:continue')}</h3>
  <Tile
    name={workspace.title}
    text={workspace.unsaved ? t('start:hasUnsaved') : (workspace.origin.file?.path ?? t('start:noFile'))}
    onclick={() => navigateToScreen('model')}
  />
{/if}
{#if drafts.length > 0}<h3 class="muted">{t('start:drafts')}</h3>{/if}
{#each drafts as draft (draft.id)}
  {@render entry(
    draft.title,
    formatDraftDetails(draft),
    () => openDraft(draft),
    t('start:discard', { title: draft.title }),
    () => discardDraft(draft, () => void refreshLists()),
    findExcerpt(draft),
  )}
{/each}
<h3 class="muted">{t('start:recent')}</h3>
{#each recent as { path, name, exists } (path)}
  {@render entry(
    name,
    exists ? path : t('start:missing', { path }),
    () => openPath(path),
    t('start:forget', { name }),
    () => filesApi.forget({ path }),
  )}
{:else}
  <p class="muted">{t('start:noRecent')}</p>
{/each}

<style>
  .entry {
    position: relative;
  }

  .entry :global(strong) {
    padding-right: var(--space-5);
  }

  code {
    font-size: var(--text-xs);
  }

  span {
    position: absolute;
    top: 6px;
    right: 6px;
  }
</style>
