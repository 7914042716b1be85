/**
 * Returns the shortcut in `aria-keyshortcuts` format, without Shift. Letters use `event.code`, to work in a Cyrillic
 * layout too.
 */
export function getEventShortcut(event: KeyboardEvent): string {
  const key = event.code.startsWith('Key') ? event.code.slice(3) : event.key;
  return `${event.ctrlKey || event.metaKey ? 'Control+' : ''}${event.altKey ? 'Alt+' : ''}${key}`;
}
