/** Editor gutters with each GPSS block's entry count and current count. */
import { type Extension, RangeSet, type Text } from '@codemirror/state';
import { GutterMarker, gutter } from '@codemirror/view';
import type { BlockCounts } from '../../../../engine/debugger/view.ts';
import { t } from '../../../platform/locale.svelte.ts';

class CountMarker extends GutterMarker {
  constructor(
    readonly text: string,
    readonly title: string,
  ) {
    super();
  }

  override eq({ text, title }: CountMarker): boolean {
    return text === this.text && title === this.title;
  }

  override toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), { textContent: this.text, title: this.title });
  }
}

/** A count of 0 is left blank. */
export function createBlockGutters(blocks: readonly BlockCounts[], doc: Text): Extension {
  return (['entryCount', 'currentCount'] as const).map((field) => {
    const title = t(`step:model.${field}`);
    const ranges = blocks
      .filter((block) => block[field] > 0)
      .map((block) => new CountMarker(String(block[field]), title).range(doc.lineAt(block.from).from));
    const markers = RangeSet.of(ranges, true);
    return gutter({ class: field, markers: () => markers, initialSpacer: () => new CountMarker('00', title) });
  });
}
