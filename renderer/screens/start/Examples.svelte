<script lang="ts">
  import { allExamples } from '../../../engine/base/examples.ts';
  import { openExample } from '../../features/files/opening.ts';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import Thumbnail from './Thumbnail.svelte';
  import Tile from './Tile.svelte';

  const groups = $derived(
    Map.groupBy(allExamples, ({ grade, language }) =>
      language === 'gpss' ? t('gpss:examples') : t(`start:grade.${grade}`),
    ),
  );
</script>

<div class="stack">
  <h2>{t('start:examples')}</h2>
  {#each groups as [heading, group] (heading)}
    <h3 class="muted">{heading}</h3>
    <div class="tiles">
      {#each group as example (example.id)}
        {const { title, summary } = $derived(example[locale.language])}
        <Tile name={title} text={summary} data-example={example.id} onclick={() => openExample(example)}>
          <Thumbnail exampleId={example.id} />
        </Tile>
      {/each}
    </div>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: var(--space-2);
  }
</style>
