<!-- @component A field that adds its text to a list, or shows a validation error. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Field from '../../controls/Field.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  interface Props {
    label: string;
    placeholder?: string;
    /** Returns an error message, or null on success. */
    onadd: (text: string) => string | null | Promise<string | null>;
  }

  let { label, placeholder, onadd }: Props = $props();
  let text = $state('');
  let error = $state<string | null>(null);

  async function submitText() {
    if (text.trim() === '') return;
    error = await onadd(text.trim());
    if (error === null) text = '';
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    return submitText();
  }
</script>

<Field {label} {error}>
  {#snippet children(control)}
    <div class="row">
      <input
        class="mono"
        autocomplete="off"
        spellcheck="false"
        {placeholder}
        bind:value={text}
        {onkeydown}
        oninput={() => (error = null)}
        {...control}
      />
      <Button aria-label="{t('step:add')}: {label}" onclick={submitText}>{t('step:add')}</Button>
    </div>
  {/snippet}
</Field>

<style>
  input {
    flex: 1;
  }
</style>
