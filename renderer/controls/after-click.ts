/**
 * A field loses the focus on `mousedown`. If that moves the layout, `mouseup` lands on another element and the click is
 * lost, so such a change has to wait for the click.
 */

let activePress: PromiseWithResolvers<void> | null = null;

function endPress(): void {
  // `click` is dispatched in the same task as `mouseup`.
  if (activePress) setTimeout(activePress.resolve);
  activePress = null;
}

addEventListener('mousedown', () => (activePress ??= Promise.withResolvers()), { capture: true });
// A drag, a context menu and the popup of a `select` swallow `mouseup`.
for (const type of ['mouseup', 'dragend', 'contextmenu', 'keyup']) addEventListener(type, endPress, { capture: true });

/** Resolves after the click or drag in progress; if there is none, in the next task. */
export function waitForClickEnd(): Promise<void> {
  return activePress?.promise ?? new Promise((resolve) => setTimeout(resolve));
}
