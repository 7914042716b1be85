import ChartColumn from '@lucide/svelte/icons/chart-column';
import type { Screen } from '../definition.ts';

declare module '../../platform/navigation.svelte.ts' {
  interface ScreenArguments {
    /** The id of a saved run to show instead of the latest run. */
    results: { run?: number };
  }
}

export default {
  title: 'results:name',
  icon: ChartColumn,
  order: 4,
  help: 'window#results',
  load: () => import('./Results.svelte'),
} satisfies Screen;
