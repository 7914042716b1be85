import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron';
import type { Translate } from '../../engine/base/i18n/message.ts';
import type { MenuCommand } from '../service/events.ts';

const SEPARATOR: Item = { type: 'separator' };

/** The clipboard commands that apply where the user right-clicked; empty outside a field or a selection. */
export function createContextMenuTemplate(
  t: Translate,
  { isEditable, selectionText, editFlags }: ContextMenuParams,
): Item[] {
  const createItem = (createRoleItem: NonNullable<Item['role']>, enabled: boolean): Item => ({
    role: createRoleItem,
    label: t(`desktop:menu.${createRoleItem as string}`),
    enabled,
  });
  const copyItem = createItem('copy', editFlags.canCopy);
  if (!isEditable) return selectionText ? [copyItem] : [];
  return [
    createItem('cut', editFlags.canCut),
    copyItem,
    createItem('paste', editFlags.canPaste),
    SEPARATOR,
    createItem('selectAll', editFlags.canSelectAll),
  ];
}

export function createMenuTemplate(
  t: Translate,
  send: (createCommandItem: MenuCommand) => void,
  isMac: boolean,
): Item[] {
  const translateLabel = (name: string): string => t(`desktop:menu.${name}`);
  const createSubmenu = (name: string, ...submenu: Item[]): Item => ({ label: translateLabel(name), submenu });
  const createRoleItem = (name: NonNullable<Item['role']>): Item => ({ role: name, label: translateLabel(name) });
  // The page handles these keys itself, as it must in a browser; the menu only shows them.
  const createCommandItem = (name: MenuCommand, accelerator?: string): Item => ({
    label: translateLabel(name),
    accelerator,
    registerAccelerator: false,
    click: () => send(name),
  });

  return [
    ...(isMac
      ? [
          createSubmenu(
            'app',
            createRoleItem('about'),
            SEPARATOR,
            createRoleItem('hide'),
            createRoleItem('hideOthers'),
            SEPARATOR,
            createRoleItem('quit'),
          ),
        ]
      : []),
    createSubmenu(
      'file',
      createCommandItem('new', 'CmdOrCtrl+N'),
      createCommandItem('new-gpss'),
      createCommandItem('open', 'CmdOrCtrl+O'),
      createCommandItem('save', 'CmdOrCtrl+S'),
      createCommandItem('save-as', 'CmdOrCtrl+Shift+S'),
      SEPARATOR,
      createRoleItem(isMac ? 'close' : 'quit'),
    ),
    createSubmenu(
      'edit',
      createCommandItem('undo', 'CmdOrCtrl+Z'),
      createCommandItem('redo', 'CmdOrCtrl+Shift+Z'),
      SEPARATOR,
      ...(['cut', 'copy', 'paste', 'selectAll'] as const).map(createRoleItem),
    ),
    createSubmenu('model', createCommandItem('run', 'CmdOrCtrl+Enter'), createCommandItem('runs')),
    createSubmenu('view', ...(['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map(createRoleItem)),
    createSubmenu('helpMenu', createCommandItem('help', 'F1'), ...(isMac ? [] : [createRoleItem('about')])),
  ];
}
