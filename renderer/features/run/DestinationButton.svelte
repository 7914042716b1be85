<!-- @component Goes to the field that a run's message tells the user to edit. Empty if the message names none. -->
<script lang="ts">
  import type { Message } from '../../../engine/base/i18n/message.ts';
  import type { ModelSource } from '../../../engine/frontends/languages.ts';
  import Button from '../../controls/Button.svelte';
  import { openModel } from '../document/document.svelte.ts';
  import { describeDestination, navigateToDestination } from '../forms/destination-navigation.ts';
  import { findDestination } from '../forms/destinations.ts';

  interface Props {
    namespace: 'runtime' | 'advice';
    message: Message;
    source: ModelSource;
    /** Opens `source` if another model is open. */
    openSource?: () => void;
  }

  let { namespace, message, source, openSource }: Props = $props();

  const findDestinationIn = (text: string) => findDestination(`${namespace}:${message.code}`, message.params, text);
  const destination = $derived(source.language === 'gpss' ? null : findDestinationIn(source.text));

  /** Opening a run's model writes its overrides into the text, which moves the declarations. */
  function navigate() {
    openSource?.();
    const current = findDestinationIn(openModel.text);
    if (current) navigateToDestination(current);
  }
</script>

{#if destination}<Button small onclick={navigate}>{describeDestination(destination)}</Button>{/if}
