import { type Component, flushSync, mount, unmount } from 'svelte';
import { serializeForPrint } from '../diagram/svg-export.ts';
import Picture, { type PictureProps } from './Picture.svelte';

/** Renders the whole sheet regardless of the viewport. */
export function renderNetSvg(props: PictureProps): string {
  const target = document.createElement('div');
  const picture = mount(Picture as Component<PictureProps>, { target, props });
  flushSync();
  const svg = serializeForPrint(target.children[0]);
  void unmount(picture);
  return svg;
}
