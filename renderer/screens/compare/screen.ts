import type { Screen } from '../definition.ts';

declare module '../../platform/navigation.svelte.ts' {
  interface ScreenArguments {
    compare: { runs?: readonly number[] };
  }
}

export default {
  title: 'compare:name',
  parent: 'results',
  order: 2,
  help: 'experiments#comparing-runs',
  load: () => import('./Compare.svelte'),
} satisfies Screen;
