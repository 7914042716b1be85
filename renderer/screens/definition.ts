/** A screen registers itself as the default export of `renderer/screens/<id>/screen.ts`. */
import type { Component } from 'svelte';
import type { Icon } from '../controls/icon.ts';

export interface Screen {
  /** Translation key of the navigation label. */
  readonly title: string;
  /** Only a top-level screen has an icon. */
  readonly icon?: Icon;
  /** The id of the top-level screen under which the navigation bar lists this one. Absent for a top-level screen. */
  readonly parent?: string;
  /** Sort order among the screens with the same `parent`. */
  readonly order: number;
  /** The manual topic that Help opens, such as `experiments` or `experiments#sweeps`; a function if it varies by tab. */
  readonly help: string | (() => string);
  /**
   * The component receives the `args` of `navigateToScreen` as props, and no props when opened from the navigation bar.
   */
  readonly load: () => Promise<{ default: Component }>;
}
