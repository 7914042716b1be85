<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Menu from '../../../controls/Menu.svelte';
  import { t } from '../../../platform/locale.svelte.ts';

  let { text, places, onchoose }: { text: string; places: readonly string[]; onchoose: (place: string) => void } =
    $props();
  const items = $derived(places.map((place) => ({ label: place, action: () => onchoose(place) })));
  const none = $derived([{ label: t('nets:noPlaces'), action: () => {} }]);
</script>

<Menu small variant="quiet" icon={Plus} items={items.length > 0 ? items : none}>{text}</Menu>
