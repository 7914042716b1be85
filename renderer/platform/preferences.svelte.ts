import type { Language } from '../../engine/base/i18n/message.ts';
import { stateApi } from './api/services.ts';
import { locale } from './locale.svelte.ts';
import { setTheme, type ThemeChoice } from './theme.svelte.ts';

/** A field is absent until the user sets it. */
interface Preferences {
  language?: Language;
  theme?: ThemeChoice;
  tourSeen?: boolean;
}

const KEY = 'preferences';

export const preferences = $state<Preferences>({});

function applyPreferences(change: Preferences): void {
  Object.assign(preferences, change);
  if (change.language) locale.language = change.language;
  if (change.theme) setTheme(change.theme);
}

export async function loadPreferences(): Promise<void> {
  applyPreferences(((await stateApi.get({ key: KEY })) as Preferences | null) ?? {});
}

export async function updatePreferences(change: Preferences): Promise<void> {
  applyPreferences(change);
  await stateApi.set({ key: KEY, value: $state.snapshot(preferences) });
}
