<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import Component from '@lucide/svelte/icons/component';
  import Ellipse from '@lucide/svelte/icons/ellipse';
  import Bar from '@lucide/svelte/icons/rectangle-vertical';
  import Trash from '@lucide/svelte/icons/trash';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import { addCopy, addPlace, addTransition } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
  import { clearShapePositions } from '../../../../engine/frontends/plab/nets/edits/removing.ts';
  import { TRANSITION_TYPES } from '../../../../engine/ir/transition-types.ts';
  import Button from '../../../controls/Button.svelte';
  import Menu, { type MenuItem } from '../../../controls/Menu.svelte';
  import Select from '../../../controls/Select.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { formatNodeTitle } from '../labels.ts';
  import { addNetItem, addAndOpenSegment, page } from './commands.ts';

  /** Unless `listed` is true, the options contain only the selected shape. */
  let { listed, onremove }: { listed: boolean; onremove: () => void } = $props();
  const { scopes } = $derived(page);
  const { scope } = $derived(page.copy);
  const resetLayoutEdits = $derived(clearShapePositions(scopes, scope));

  const transitions: MenuItem[] = $derived(
    TRANSITION_TYPES.map((type) => ({
      label: `${type}: ${t(`nets:type.${type}.name`)}`,
      hint: t(`nets:type.${type}.hint`),
      action: () => addNetItem(addTransition(scopes, scope, type)),
    })),
  );
  const segments: MenuItem[] = $derived([
    { label: t('nets:add.newSegment'), action: addAndOpenSegment },
    ...scopes.segments
      .flatMap(({ segment }) => (segment && segment !== scope.segment ? [segment.name.text] : []))
      .map((name) => ({
        label: t('nets:add.copyOf', { name }),
        action: () => addNetItem(addCopy(scopes, scope, name)),
      })),
  ]);
  const choices = $derived([
    { value: null, label: scope.segment ? t('nets:wholeSegment') : t('nets:wholeNet') },
    ...(listed ? page.sheet.nodes : page.node ? [page.node] : []).map((node) => ({
      value: node.id,
      label: formatNodeTitle(node),
    })),
  ]);
</script>

<div class="row" role="group" aria-label={t('nets:add.title')}>
  <Menu small icon={Bar} items={transitions}>{t('nets:kind.transition')}</Menu>
  <Button small icon={Circle} onclick={() => addNetItem(addPlace(scopes, scope, false))}>{t('nets:kind.place')}</Button>
  <Button small icon={Ellipse} onclick={() => addNetItem(addPlace(scopes, scope, true))}>{t('nets:kind.queue')}</Button>
  <Menu small icon={Component} items={segments}>{t('nets:add.segment')}</Menu>
  <div class="row selection">
    <Select
      hideLabel
      label={t('nets:selected')}
      width="190px"
      options={choices}
      bind:value={() => page.node?.id ?? null, (id) => (page.selected = id)}
    />
    <Button
      variant="quiet"
      icon={Trash}
      label={t('nets:remove')}
      disabled={!page.node?.part && !page.connection}
      onclick={onremove}
    />
    <Button
      variant="quiet"
      icon={Wand}
      label={t('nets:layOut')}
      disabled={resetLayoutEdits.length === 0}
      onclick={() => openModel.apply(resetLayoutEdits)}
    />
  </div>
</div>

<style>
  .selection {
    gap: var(--space-1);
    margin-left: auto;
  }
</style>
