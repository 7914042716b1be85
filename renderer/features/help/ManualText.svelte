<script lang="ts">
  import { openHelp } from '../../platform/side-panel.svelte.ts';
  import { renderPageHtml, resolveLinkTopic, type ManualPage } from './manual.ts';

  let { page, anchor }: { page: ManualPage; anchor?: string } = $props();

  function followLink(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest('a');
    const href = link && link.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    if (href.startsWith('https:')) open(href, '_blank', 'noreferrer');
    else openHelp(resolveLinkTopic(href, page.id));
  }

  function renderPage(article: HTMLElement) {
    article.innerHTML = renderPageHtml(page);
    for (const table of article.querySelectorAll('table')) table.tabIndex = 0;
    article.tabIndex = 0;
    article.onclick = followLink;
    article.scrollTop = 0;
    article.querySelector(`[data-anchor="${CSS.escape(anchor ?? '')}"]`)?.scrollIntoView();
  }
</script>

<article lang={page.language} aria-label={page.title} {@attach renderPage}></article>

<style>
  article {
    padding: 0 var(--space-4) var(--space-5);
    overflow: auto;
    line-height: 1.55;
    overflow-wrap: break-word;
    outline-offset: -2px;
  }

  article :global {
    :is(p, ul, ol, pre, table) {
      margin: var(--space-3) 0;
    }

    :is(h3, h4, h5, h6) {
      margin: var(--space-4) 0 0;
      padding-top: var(--space-2);
      font-size: var(--text-m);
    }

    h3 {
      font-size: var(--text-xl);
    }

    h4 {
      font-size: var(--text-l);
    }

    :is(ul, ol) {
      padding-left: var(--space-5);
    }

    :is(code, pre) {
      padding: 1px 3px;
      border-radius: var(--radius);
      background: var(--sunken);
    }

    pre {
      padding: var(--space-3);
      overflow-x: auto;
    }

    table {
      display: block;
      border-collapse: collapse;
      overflow-x: auto;
      font-size: var(--text-s);
      font-variant-numeric: normal;
    }

    :is(th, td) {
      padding: var(--space-1) var(--space-2);
      border: 1px solid var(--border);
      text-align: left;
      vertical-align: top;
    }

    img {
      max-width: 100%;
    }
  }
</style>
