import { preserveAcrossReload } from '../../platform/reload.ts';

/** The tab of a kind of experiment has the kind as its id. `prefix` starts the keys of its name and subtitle. */
export const TABS = {
  sweep: { prefix: 'sweep:', help: 'experiments#sweeps' },
  'what-if': { prefix: 'what-if:', help: 'experiments#what-if' },
  design: { prefix: 'design:', help: 'designs' },
  optimize: { prefix: 'optimize:', help: 'optimization' },
  ties: { prefix: 'ties:', help: 'experiments#the-tie-check' },
  saved: { prefix: 'experiments:saved.', help: 'experiments#saved-experiments' },
} as const;

type TabId = keyof typeof TABS;

export const TAB_IDS = Object.keys(TABS) as TabId[];

export const tabs: { selected: TabId } = $state({
  selected: preserveAcrossReload('experiments.tab', () => tabs.selected) ?? 'sweep',
});
