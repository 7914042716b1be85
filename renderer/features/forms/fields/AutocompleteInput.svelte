<!-- @component An auto-sizing text input with completion of the word at the caret. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { tick } from 'svelte';
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import type { Suggestion } from '../../../../engine/frontends/plab/edits/suggestions.ts';
  import { getAdjacentIndex } from '../../../controls/arrow-keys.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import SuggestionList from './SuggestionList.svelte';

  const MAX_SUGGESTION_COUNT = 100;
  const WORD_AT_END = /[\p{L}_][\p{L}\p{N}_'’.]*$/u;

  interface Props extends HTMLTextareaAttributes {
    value: string;
    ontype: (text: string) => void;
    onleave: () => void;
    suggest?: (word: string) => Suggestion[];
    /** The input contains one name, which a suggestion replaces entirely. */
    isPicker: boolean;
    wide: boolean;
  }

  let { value, ontype, onleave, suggest, isPicker, wide, ...attributes }: Props = $props();
  const listId = $props.id();
  let textarea: HTMLTextAreaElement;
  /** The suggestions, and the text range that they replace. */
  let completion = $state.raw<{ items: Suggestion[]; from: number; to: number } | null>(null);
  let active = $state(-1);

  function showSuggestions(items: Suggestion[], from: number, to: number) {
    completion = items.length > 0 ? { items: items.slice(0, MAX_SUGGESTION_COUNT), from, to } : null;
  }

  function showAllSuggestions() {
    const [from, to] = isPicker ? [0, textarea.value.length] : [textarea.selectionStart, textarea.selectionEnd];
    showSuggestions(suggest?.('') ?? [], from, to);
    active = -1;
  }

  function showCompletions() {
    const to = textarea.selectionStart;
    const word = WORD_AT_END.exec(textarea.value.slice(0, to))?.[0];
    const items = word ? (suggest?.(word) ?? []) : [];
    showSuggestions(items.length === 1 && items[0].text === word ? [] : items, to - (word?.length ?? 0), to);
    active =
      items.some(({ text }) => text === word) || !items[0]?.text.toLowerCase().startsWith(word?.toLowerCase() ?? '')
        ? -1
        : 0;
  }

  /** Selects the text inside the suggestion's brackets, so that typing replaces it. */
  async function acceptSuggestion({ text }: Suggestion) {
    if (!completion) return;
    const { from, to } = completion;
    completion = null;
    ontype(value.slice(0, from) + text + value.slice(to));
    await tick();
    const opening = /[)\]]$/.test(text) ? text.search(/[([]/) + 1 : 0;
    textarea?.setSelectionRange(from + (opening || text.length), from + text.length - Math.sign(opening));
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter') event.preventDefault();
    const index = completion ? getAdjacentIndex(event.key, active, completion.items.length) : undefined;
    // ArrowUp stops at the first suggestion instead of wrapping around.
    if (index !== undefined) active = event.key === 'ArrowUp' && active <= 0 ? 0 : index;
    else if (event.key === 'ArrowDown' && !value.includes('\n')) showAllSuggestions();
    else if (event.key === 'Enter' && completion && active >= 0) void acceptSuggestion(completion.items[active]);
    else if (event.key === 'Escape' && completion) completion = null;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function toggleSuggestions(event: MouseEvent) {
    event.preventDefault();
    const wasOpen = completion !== null;
    textarea.focus();
    if (wasOpen) completion = null;
    else showAllSuggestions();
  }
</script>

<div class={['box', { wide }]}>
  <textarea
    bind:this={textarea}
    {value}
    rows="1"
    class={{ mono: suggest }}
    spellcheck="false"
    autocomplete="off"
    aria-autocomplete={suggest && 'list'}
    aria-controls={completion && listId}
    aria-activedescendant={completion && active >= 0 ? `${listId}-${active}` : undefined}
    oninput={() => {
      showCompletions();
      ontype(textarea.value);
    }}
    onfocus={() => isPicker && value === '' && showAllSuggestions()}
    onblur={() => {
      completion = null;
      // Blur also fires during unmounting, when the props are no longer available.
      queueMicrotask(() => textarea?.isConnected && onleave());
    }}
    {onkeydown}
    {...attributes}></textarea>
  {#if suggest}
    <!-- Pointer only: the keyboard equivalent is ArrowDown. -->
    <span
      class={['opener', { always: isPicker }]}
      role="presentation"
      title={t('forms:showNames')}
      onmousedown={toggleSuggestions}
    >
      <ChevronDown size={14} />
    </span>
  {/if}
  {#if completion}<SuggestionList id={listId} items={completion.items} {active} onchoose={acceptSuggestion} />{/if}
</div>

<style>
  .box {
    position: relative;
    display: flex;
    max-width: 100%;
  }

  textarea {
    min-width: 132px;
    max-width: 100%;
    max-height: 160px;
    padding-block: 5px;
    padding-right: 22px;
    line-height: 20px;
    resize: none;
    field-sizing: content;
  }

  .wide textarea {
    min-width: 300px;
  }

  textarea::placeholder {
    font-family: var(--font);
  }

  .opener {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    place-items: center;
    width: 24px;
    height: var(--control-height);
    color: var(--muted);
    opacity: 0;
    cursor: pointer;
  }

  .always,
  .box:hover .opener,
  .box:focus-within .opener {
    opacity: 1;
  }
</style>
