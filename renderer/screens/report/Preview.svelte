<!-- @component The report as it will be saved, in a frame that runs no script. It follows `specification` with a delay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReportSpecification, SectionId } from '../../../engine/report/document/specification.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';
  import { reportApi } from './api.ts';
  import { initializePreviewDocument, PREVIEW_WIDTH, updatePreviewDocument } from './preview-document.ts';

  const TYPING_DELAY_MS = 300;

  interface Props {
    specification: ReportSpecification;
    /** A new value makes the preview reload. Null pauses it, while the service computes other subjects. */
    revision: number | null;
    revealRequest: { section: SectionId } | null;
  }

  let { specification, revision, revealRequest }: Props = $props();

  let preview = $state.raw<Document>();
  let width = $state(PREVIEW_WIDTH);
  /** The latest answered request. */
  let response = $state.raw<{ key: string; error?: unknown }>();
  let isRequesting = $state(false);
  let revealedRequest: Props['revealRequest'] = null;

  const key = $derived(JSON.stringify([specification, revision]));
  const isCurrent = $derived(response?.key === key);

  function connectFrame({ currentTarget }: Event) {
    preview = (currentTarget as HTMLIFrameElement).contentDocument ?? undefined;
    if (preview) initializePreviewDocument(preview);
  }

  async function requestPreview(target: Document) {
    const requestedKey = key;
    isRequesting = true;
    try {
      updatePreviewDocument(target, await reportApi.preview(specification));
      response = { key: requestedKey };
    } catch (error) {
      response = { key: requestedKey, error };
    }
    isRequesting = false;
  }

  // One request at a time, so that typing cannot queue work in the service.
  $effect(() => {
    if (!preview || revision === null || isRequesting || response?.key === key) return;
    const timer = setTimeout(
      (target: Document) => void requestPreview(target),
      response ? TYPING_DELAY_MS : 0,
      preview,
    );
    return () => clearTimeout(timer);
  });

  // A request stays pending until its section exists: an empty section is omitted until text is typed.
  $effect(() => {
    if (!response || !isCurrent || !revealRequest || revealRequest === revealedRequest) return;
    const element = untrack(() => preview)?.getElementById(`section-${revealRequest.section}`);
    if (!element) return;
    element.scrollIntoView();
    revealedRequest = revealRequest;
  });

  $effect(() => preview?.documentElement.style.setProperty('zoom', String(Math.min(1, width / PREVIEW_WIDTH))));
</script>

{#if response?.error}
  <Notice tone="danger">
    {formatErrorMessage(response.error)}
    {#snippet actions()}<Button small onclick={() => (response = undefined)}>{t('shell:tryAgain')}</Button>{/snippet}
  </Notice>
{/if}
<div class="preview" aria-busy={!isCurrent} bind:clientWidth={width}>
  <iframe title={t('report-editor:preview')} sandbox="allow-same-origin" srcdoc="<!doctype html>" onload={connectFrame}
  ></iframe>
  {#if isRequesting || revision === null}<p class="unhurried" role="status">{t('report-editor:updating')}</p>{/if}
</div>

<style>
  .preview {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--hover);
  }

  iframe {
    display: block;
    width: 100%;
    height: 100%;
    border: 0;
    /* The frame is transparent only if its colour scheme is that of its document. */
    color-scheme: light;
  }

  p {
    position: absolute;
    inset: var(--space-2) var(--space-5) auto auto;
    padding: 2px var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: var(--text-s);
    animation-duration: 0.6s;
  }
</style>
