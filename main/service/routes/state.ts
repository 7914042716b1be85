import { z } from 'zod';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { defineRoute } from '../route.ts';

/** Keeps the window's keys apart from the service's own, such as the recent files, which grant access. */
const WINDOW_KEY_PREFIX = 'window.';

export default {
  get: defineRoute(z.object({ key: z.string() }), ({ key }, { store }) => store.state.get(WINDOW_KEY_PREFIX + key)),

  set: defineRoute(z.object({ key: z.string(), value: z.unknown() }), ({ key, value }, { store }) =>
    store.state.set(WINDOW_KEY_PREFIX + key, value ?? null),
  ),

  entries: defineRoute(z.object({ prefix: z.string() }), ({ prefix }, { store }) =>
    store.state
      .entries(WINDOW_KEY_PREFIX + prefix)
      .map(([key, value]) => ({ key: key.slice(WINDOW_KEY_PREFIX.length), value })),
  ),

  /** The language that the window shows, for the desktop's menus. */
  showLanguage: defineRoute(z.enum(LANGUAGES), (language, { events }) => events.emit('language', language)),
};
