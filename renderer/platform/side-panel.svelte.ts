import { getCurrentRoute } from './navigation.svelte.ts';

/** The side panel's content: the open example's task, or the manual at a topic such as `language#waits`. */
export type SidePanel =
  { readonly kind: 'task'; readonly asked: boolean } | { readonly kind: 'help'; readonly topic: string } | null;

export const side = $state<{ panel: SidePanel }>({ panel: null });

/** A task panel that opened automatically (`asked` is false) is visible only on the Model and Results screens. */
export function isTaskPanelVisible(): boolean {
  return side.panel?.kind === 'task' && (side.panel.asked || ['model', 'results'].includes(getCurrentRoute().screen));
}

export function openHelp(topic: string): void {
  side.panel = { kind: 'help', topic };
}
