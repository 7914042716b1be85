<!-- @component All step types, in groups. Typing filters them by label, help text or keyword. -->
<script lang="ts">
  import type { StatementType } from '../../../../engine/frontends/plab/edits/statement-templates.ts';
  import { getAdjacentIndex } from '../../../controls/arrow-keys.ts';
  import Dialog from '../../../controls/Dialog.svelte';
  import { t } from '../../../platform/locale.svelte.ts';

  interface Props {
    available: readonly { group: string; types: StatementType[] }[];
    onchoose: (type: StatementType) => void;
    onclose: () => void;
  }

  let { available, onchoose, onclose }: Props = $props();
  const id = $props.id();
  let search = $state('');
  const query = $derived(search.trim().toLowerCase());

  /** Lower is better; null is no match. */
  function rankMatch(type: StatementType): number | null {
    const [name, help] = [`forms:menu.${type}`, `forms:help.${type}`].map((key) => t(key).toLowerCase());
    const keyword = type.toLowerCase();
    const tests = [name === query, keyword === query.replaceAll(' ', ''), name.startsWith(query)];
    const rank = [...tests, name.includes(query), keyword.startsWith(query), help.includes(query)].indexOf(true);
    return rank < 0 ? null : rank;
  }

  const groups = $derived(
    available.map(({ group, types }) => ({ group, types: types.filter((type) => rankMatch(type) !== null) })),
  );
  const matchingTypes = $derived(groups.flatMap(({ types }) => types));
  let active = $derived<StatementType | undefined>(
    matchingTypes.toSorted((a, b) => (rankMatch(a) ?? 0) - (rankMatch(b) ?? 0)).at(0),
  );

  function onkeydown(event: KeyboardEvent) {
    if (!active) return;
    const index = getAdjacentIndex(event.key, matchingTypes.indexOf(active), matchingTypes.length);
    if (index === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (index === undefined) onchoose(active);
    else active = matchingTypes[index];
  }
</script>

<Dialog title={t('forms:addStep')} width="880px" {onclose}>
  <input
    bind:value={search}
    role="combobox"
    aria-label={t('forms:findStep')}
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={active && `${id}-${active}`}
    placeholder={t('forms:findStep')}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label={t('forms:addStep')}>
    {#each groups.filter(({ types }) => types.length > 0) as { group, types } (group)}
      <div role="group" aria-labelledby="{id}-group-{group}">
        <p id="{id}-group-{group}" role="presentation">{t(`forms:group.${group}`)}</p>
        {#each types as type (type)}
          <button
            type="button"
            id="{id}-{type}"
            role="option"
            tabindex="-1"
            aria-selected={type === active}
            onpointermove={() => (active = type)}
            onclick={() => onchoose(type)}
          >
            {t(`forms:menu.${type}`)}
          </button>
        {/each}
      </div>
    {/each}
  </div>
  <p class="help" aria-live="polite">{t(active ? `forms:help.${active}` : 'forms:noSuchStep')}</p>
</Dialog>

<style>
  [role='listbox'] {
    height: 390px;
    columns: 4;
    column-fill: auto;
  }

  [role='group'] {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }

  [role='group'] p {
    padding: 0 var(--space-2) 2px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  button {
    display: block;
    width: 100%;
    padding: 2px var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
  }

  [aria-selected='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .help {
    min-height: 56px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
