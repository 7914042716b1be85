<script lang="ts">
  import type { Facets } from '../../../main/store/search.ts';
  import Checkbox from '../../controls/Checkbox.svelte';
  import Select from '../../controls/Select.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { library } from './library.svelte.ts';

  const buildFacetOptions = (anyLabel: string, facets: Facets['tags']) => [
    { value: undefined, label: anyLabel },
    ...facets.map(({ name, count }) => ({ value: name, label: `${name || t('files:untitled')} (${count})` })),
  ];
</script>

<div class="row" role="search">
  <TextField
    hideLabel
    type="search"
    width="380px"
    label={t('runs:search')}
    placeholder={t('runs:searchHint')}
    bind:value={library.search}
  />
  <Select
    hideLabel
    width="200px"
    label={t('runs:column.title')}
    bind:value={library.title}
    options={buildFacetOptions(t('runs:anyModel'), library.facets.titles)}
  />
  {#if library.facets.tags.length > 0}
    <Select
      hideLabel
      width="160px"
      label={t('runs:column.tags')}
      bind:value={library.tag}
      options={buildFacetOptions(t('runs:anyTag'), library.facets.tags)}
    />
  {/if}
  <Checkbox label={t('runs:grouped')} bind:checked={library.grouped} />
</div>
