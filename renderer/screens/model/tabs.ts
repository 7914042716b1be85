/** The tabs of the Model screen. */
import type { FormKind } from '../../../engine/frontends/plab/edits/declarations.ts';
import type { Declaration, SyntaxTree } from '../../../engine/frontends/plab/syntax/tree.ts';

interface ModelTab {
  readonly id: string;
  /** The translation key of the tab's title. */
  readonly title: string;
  /** The declaration kinds in the tab: their errors count towards its badge, and revealing one opens it. */
  readonly kinds: readonly Declaration['kind'][];
  /** The lists of declarations that make up a form. */
  readonly lists?: readonly FormKind[];
}

function createFormTab(id: string, lists: readonly FormKind[], extraKinds: ModelTab['kinds'] = []): ModelTab {
  return { id, title: `forms:tab.${id}`, kinds: [...lists, ...extraKinds], lists };
}

export const TABS: readonly ModelTab[] = [
  { id: 'scheme', title: 'diagram:kind.scheme', kinds: [] },
  createFormTab('processes', ['process']),
  createFormTab('arrivals', ['source', 'start']),
  createFormTab('priorities', []),
  createFormTab('resources', ['resource', 'list']),
  createFormTab('data', ['param', 'table', 'var']),
  createFormTab('statistics', ['counter', 'tally', 'level', 'output']),
  createFormTab('routines', ['procedure', 'function']),
  createFormTab('run', ['stopWhen'], ['model', 'run']),
  { id: 'net', title: 'nets:title', kinds: ['token', 'place', 'transition', 'segment', 'attach', 'link'] },
  { id: 'text', title: 'forms:tab.text', kinds: ['invalid'] },
];

/** The top-level tab that contains the tabs `GROUPED_TAB_IDS`. */
export const GROUP_TAB = { id: 'declarations', title: 'diagram:declarations' } as const;
export const GROUPED_TAB_IDS: readonly string[] = ['resources', 'data', 'statistics', 'routines'];

export const getTopLevelTabId = (id: string): string => (GROUPED_TAB_IDS.includes(id) ? GROUP_TAB.id : id);

/** A GPSS model has no forms. */
export const GPSS_TABS = ['text', 'scheme'].flatMap((id) => TABS.filter((tab) => tab.id === id));

/** Returns the id of the tab that shows the declaration at `offset`. */
export function findTabAtOffset({ declarations }: SyntaxTree, offset: number): string {
  const declaration = declarations.find(({ from, to }) => from <= offset && offset <= to);
  return TABS.find(({ kinds }) => kinds.includes(declaration?.kind ?? 'invalid'))?.id ?? 'text';
}
