import ChartSpline from '@lucide/svelte/icons/chart-spline';
import type { Screen } from '../definition.ts';
import { TABS, tabs } from './tabs.svelte.ts';

export default {
  title: 'experiments:name',
  icon: ChartSpline,
  order: 5,
  help: () => TABS[tabs.selected].help,
  load: () => import('./Experiments.svelte'),
} satisfies Screen;
