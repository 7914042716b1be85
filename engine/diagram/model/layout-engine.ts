import type { LayoutEngine } from './layout.ts';

/** Loads ELK to run in the calling thread. The window runs it in a web worker instead. */
export async function loadLayoutEngine(): Promise<LayoutEngine> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new Elk({ algorithms: ['layered'] });
}
