import type { NetView, PlaceState, TransitionState } from '../../../../engine/debugger/net/view.ts';
import { formatNumber, t } from '../../../platform/locale.svelte.ts';
import type { Mark } from '../marks.ts';

/** Indexes a `NetView` by qualified name. */
export class NetState {
  readonly view: NetView;
  readonly places: ReadonlyMap<string, PlaceState>;
  readonly transitions: ReadonlyMap<string, TransitionState>;
  readonly #refused: ReadonlySet<TransitionState>;

  constructor(view: NetView) {
    this.view = view;
    this.places = new Map(view.places.flatMap((place) => place.names.map((name) => [name, place] as const)));
    this.transitions = new Map(view.transitions.map((transition) => [transition.name, transition]));
    this.#refused = new Set(view.lists.R.map((index) => view.transitions[index]));
  }

  #formatAttributes(token: readonly number[]): string {
    return this.view.attributes.map((name, index) => `${name} = ${formatNumber(token[index])}`).join('; ');
  }

  /** `active` is the transition that is firing. */
  getMark(name: string, active: string | null): Mark {
    const place = this.places.get(name);
    if (place) {
      const first = place.tokens.slice(0, 1).map((token) => this.#formatAttributes(token));
      return {
        tokens: place.count,
        note: [t('nets:watch.tokens', { count: place.count }), ...first].join('\n').trim(),
      };
    }
    const transition = this.transitions.get(name);
    if (name === active || active?.startsWith(`${name}.`)) return { state: 'firing' };
    if (!transition) return {};
    if (this.#refused.has(transition)) return { state: 'refused', caption: t('nets:watch.inListR') };
    if (!transition.delay) return {};
    const caption = t('nets:watch.left', { time: formatNumber(transition.delay.remaining) });
    return { state: 'running', shade: 0.5, caption };
  }
}
