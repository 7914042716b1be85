/** Global commands, invoked from the top bar, keyboard shortcuts and the desktop menu. */
import type { MenuCommand } from '../../main/service/events.ts';
import { openModel } from '../features/document/document.svelte.ts';
import { createNewGpssModel, createNewModel, openFile } from '../features/files/opening.ts';
import { saveOpenModel, saveAs } from '../features/files/saving.ts';
import { commitPendingInput } from '../features/forms/pending-input.ts';
import { hasOwnHistory, stepFieldHistory } from '../features/forms/undo-scope.ts';
import { runOpenModel } from '../features/run/running.svelte.ts';
import { getCurrentRoute, navigateToScreen } from '../platform/navigation.svelte.ts';
import { findCurrentScreen } from './screens.ts';
import { openHelp, side } from '../platform/side-panel.svelte.ts';

const isModalOpen = (): boolean => document.querySelector('dialog:modal') !== null;

/** Uses the model's undo history on the Model screen, unless the focused field has a separate history. */
function stepHistory(direction: 'undo' | 'redo'): void {
  const isForModel = getCurrentRoute().screen === 'model' && !isModalOpen() && !hasOwnHistory(document.activeElement);
  if (isForModel) openModel[direction]();
  else stepFieldHistory(direction);
}

function toggleHelp(): void {
  const topic = findCurrentScreen()?.help ?? '';
  if (side.panel?.kind === 'help') side.panel = null;
  else openHelp(typeof topic === 'string' ? topic : topic());
}

const COMMANDS: Record<MenuCommand, () => unknown> = {
  new: createNewModel,
  'new-gpss': createNewGpssModel,
  open: openFile,
  save: saveOpenModel,
  'save-as': saveAs,
  undo: () => stepHistory('undo'),
  redo: () => stepHistory('redo'),
  run: () => runOpenModel(),
  runs: () => navigateToScreen('runs'),
  help: toggleHelp,
};

export function executeCommand(command: MenuCommand): unknown {
  const isHistoryCommand = command === 'undo' || command === 'redo';
  if (isModalOpen() && !isHistoryCommand) return undefined;
  // A rejected name stays in its field with the error; run, undo and redo must not appear to have used it.
  if (!commitPendingInput() && (isHistoryCommand || command === 'run')) return undefined;
  return COMMANDS[command]();
}

/** Keyed by `KeyboardEvent.code`, so that shortcuts also work in a Cyrillic layout. */
const SHORTCUTS: Partial<Record<string, MenuCommand>> = {
  'Ctrl+KeyN': 'new',
  'Ctrl+KeyO': 'open',
  'Ctrl+KeyS': 'save',
  'Ctrl+Shift+KeyS': 'save-as',
  'Ctrl+Enter': 'run',
  F5: 'run',
  F1: 'help',
};

export function onShortcut(event: KeyboardEvent): unknown {
  const { ctrlKey, metaKey, altKey, shiftKey, code, repeat } = event;
  const keys = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', code];
  const command = SHORTCUTS[keys.filter(Boolean).join('+')];
  if (!command) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return repeat ? undefined : executeCommand(command);
}

/** Formats the shortcut of `command` for the current platform, such as `Ctrl+S`. */
export function formatShortcut(command: MenuCommand): string | undefined {
  const keys = Object.keys(SHORTCUTS).find((candidate) => SHORTCUTS[candidate] === command);
  return keys?.replace('Key', '').replace('Ctrl', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl');
}
