<!-- @component Renders its children only near the viewport, so that the cost of an edit is independent of model
size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Renders the children regardless of scroll position. */
    forceRender: boolean;
    /** Estimated height in pixels, used until the first measurement. */
    height: number;
    children: Snippet;
  }

  let { forceRender, height, children }: Props = $props();
  let isNearViewport = $state(false);
  let focused = $state(false);
  let measuredHeight = $state<number>();
  const isRendered = $derived(forceRender || isNearViewport || focused);

  function findScrollParent(element: HTMLElement): HTMLElement | null {
    const parent = element.parentElement;
    return !parent || /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : findScrollParent(parent);
  }

  function observeVisibility(element: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
        if (isRendered) measuredHeight = boundingClientRect.height;
        isNearViewport = isIntersecting;
      },
      { root: findScrollParent(element), rootMargin: '400px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div
  style:height={isRendered ? null : `${measuredHeight ?? height}px`}
  onfocusin={() => (focused = true)}
  onfocusout={(event) => (focused = event.currentTarget.contains(event.relatedTarget as Node | null))}
  {@attach observeVisibility}
>
  {#if isRendered}{@render children()}{/if}
</div>
