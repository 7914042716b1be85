import type { Port } from '../../../engine/frontends/plab/nets/ports.ts';
import type { NetNode } from '../../../engine/frontends/plab/nets/sheet.ts';

/** A shape's annotations, which differ between the editor, the stepper and the results. */
export interface Mark {
  /** For a place: the token count, or the source of an expression. */
  readonly tokens?: number | string;
  readonly caption?: string;
  /** From 0 to 1. */
  readonly shade?: number;
  readonly state?: 'running' | 'firing' | 'refused' | 'error';
  /** The tooltip, which screen readers get too. */
  readonly note?: string;
}

/** For a shape, or for one port of a copy. */
export type Marker = (node: NetNode, port?: Port) => Mark;

/** Text remains readable at this opacity. */
export const MAX_SHADE_OPACITY = 0.6;

export function getOutlineColour({ state }: Mark, selected = false): string {
  if (state === 'error') return 'var(--danger)';
  if (state === 'refused') return 'var(--warning)';
  return selected || state ? 'var(--accent)' : 'var(--text)';
}
