<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Save from '@lucide/svelte/icons/save';
  import Badge from '../controls/Badge.svelte';
  import Button from '../controls/Button.svelte';
  import Menu from '../controls/Menu.svelte';
  import { workspace } from '../features/files/workspace.svelte.ts';
  import RunButton from '../features/run/RunButton.svelte';
  import { executeCommand, formatShortcut } from './commands.ts';
  import { t } from '../platform/locale.svelte.ts';
  import logo from './logo.svg?no-inline';
  import Preferences from './Preferences.svelte';
  import { side, isTaskPanelVisible } from '../platform/side-panel.svelte.ts';

  const fileItems = $derived(
    (['new', 'new-gpss', 'open', 'save', 'save-as'] as const).map((command) => ({
      label: t(`files:command.${command}`),
      hint: formatShortcut(command),
      action: () => executeCommand(command),
    })),
  );
  const isTaskVisible = $derived(isTaskPanelVisible());
</script>

<header>
  <img src={logo} alt="ProcLab" width="28" height="28" />
  <Menu variant="quiet" items={fileItems}>{t('files:menu')}<ChevronDown size={15} /></Menu>
  <Button variant="quiet" icon={Save} label={t('files:saveModel')} onclick={() => executeCommand('save')} />
  <p class="model" title={workspace.origin.file?.path}>
    <strong class="truncate" title={workspace.title}>{workspace.title}</strong>
    {#if workspace.fileName !== workspace.title}<span class="muted truncate">{workspace.fileName}</span>{/if}
    {#if workspace.unsaved}<Badge tone="warning">{t('files:unsaved')}</Badge>{/if}
  </p>
  {#if workspace.example}
    <Button
      variant="quiet"
      icon={ClipboardList}
      aria-pressed={isTaskVisible}
      onclick={() => (side.panel = isTaskVisible ? null : { kind: 'task', asked: true })}
    >
      {t('files:task.title')}
    </Button>
  {/if}
  <RunButton shortcut={formatShortcut('run')} />
  <Preferences />
  <Button
    variant="quiet"
    icon={CircleQuestionMark}
    label={t('help:open')}
    aria-pressed={side.panel?.kind === 'help'}
    data-tour="help"
    onclick={() => executeCommand('help')}
  />
</header>

<style>
  header {
    position: relative;
    grid-area: bar;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-right: var(--space-3);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  img {
    margin: 0 40px 0 36px;
  }

  .model {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: var(--space-2);
    min-width: 0;
    margin: 0 var(--space-2);
    padding-left: var(--space-4);
    border-left: 1px solid var(--border);
  }

  strong {
    font-weight: 600;
  }
</style>
