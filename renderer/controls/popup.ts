// Uses Floating UI because CSS anchor positioning is missing from the oldest supported Firefox.
import { computePosition, flip, offset, shift } from '@floating-ui/dom';

const VIEWPORT_PADDING = 4;

interface PopupOptions {
  /** The distance from the anchor, in pixels. */
  readonly gap: number;
  /** If the popup overflows on the right, aligns it with the anchor's right edge instead of shifting it. */
  readonly flipAlignment: boolean;
}

/** Shows the popover `popup` below `anchor` if it fits, otherwise above it, and always inside the viewport. */
export async function showPopup(
  popup: HTMLElement,
  anchor: Element,
  { gap, flipAlignment }: PopupOptions,
): Promise<void> {
  // At the origin, the viewport's right edge does not constrain the width that is measured.
  Object.assign(popup.style, { inset: '0 auto auto 0', margin: '0' });
  popup.showPopover();
  const { x, y } = await computePosition(anchor, popup, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [
      offset(gap),
      flip({ flipAlignment, crossAxis: flipAlignment }),
      shift({ crossAxis: true, padding: VIEWPORT_PADDING }),
    ],
  });
  Object.assign(popup.style, { left: `${x}px`, top: `${y}px` });
}
