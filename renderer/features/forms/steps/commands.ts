/** Commands on a row of an algorithm, invoked by button or shortcut. */
import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Copy from '@lucide/svelte/icons/copy';
import IndentDecrease from '@lucide/svelte/icons/list-indent-decrease';
import IndentIncrease from '@lucide/svelte/icons/list-indent-increase';
import Plus from '@lucide/svelte/icons/plus';
import Trash from '@lucide/svelte/icons/trash-2';
import { duplicateItem, moveItem, removeItem, type Position } from '../../../../engine/frontends/plab/edits/blocks.ts';
import type { Edit } from '../../../../engine/frontends/plab/edits/edit.ts';
import { findMoveDestination, type Direction } from '../../../../engine/frontends/plab/edits/moves.ts';
import type { HeadingRow, StepRow } from '../../../../engine/frontends/plab/edits/outline.ts';
import type { StatementSyntax } from '../../../../engine/frontends/plab/syntax/tree.ts';
import type { Icon } from '../../../controls/icon.ts';
import { openModel } from '../../document/document.svelte.ts';
import { editing } from '../editing.svelte.ts';

export interface Command {
  /** The label's translation key is `forms:command.<key>`. */
  readonly key: string;
  readonly icon: Icon;
  /** In `aria-keyshortcuts` format. */
  readonly shortcut: string;
  /** Null if the command is disabled. */
  readonly run: (() => void) | null;
}

/** Callbacks that a step list provides to its rows. */
export interface StepHost {
  readonly openStepMenu: (position: Position<StatementSyntax>) => void;
  readonly remove: (row: HeadingRow, edits: readonly Edit[]) => void;
}

function createMoveCommand(row: StepRow, direction: Direction, icon: Icon, key: string): Command {
  const to = findMoveDestination(row, direction);
  const run = to && ((): void => editing.apply(moveItem(openModel.text, row.position, to), 'heading'));
  return { key: direction, icon, shortcut: `Alt+Arrow${key}`, run };
}

export function listRowCommands(row: HeadingRow, host: StepHost): Command[] {
  const { text } = openModel;
  const createDeleteCommand = (edits: () => Edit[]): Command => ({
    key: 'delete',
    icon: Trash,
    shortcut: 'Delete',
    run: () => host.remove(row, edits()),
  });
  if (row.kind === 'part') return [createDeleteCommand(() => row.part.remove(text))];
  const { block, index } = row.position;
  const duplicateStep = (): void => editing.apply(duplicateItem(text, row.position), 'heading');
  return [
    { key: 'addBelow', icon: Plus, shortcut: 'Insert', run: () => host.openStepMenu({ block, index: index + 1 }) },
    createMoveCommand(row, 'up', ArrowUp, 'Up'),
    createMoveCommand(row, 'down', ArrowDown, 'Down'),
    createMoveCommand(row, 'in', IndentIncrease, 'Right'),
    createMoveCommand(row, 'out', IndentDecrease, 'Left'),
    { key: 'duplicate', icon: Copy, shortcut: 'Control+D', run: duplicateStep },
    createDeleteCommand(() => removeItem(text, row.position)),
  ];
}
