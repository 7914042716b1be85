/** The saved runs that match the screen's filters. All ids are loaded at once; records are loaded by page. */
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { RunRecord } from '../../../main/store/record.ts';
import type { Facets, RunQuery } from '../../../main/store/search.ts';
import { runsApi } from '../../platform/api/services.ts';

const PAGE_SIZE = 100;

export type SortKey = NonNullable<RunQuery['sort']>;

class Library {
  search = $state('');
  title = $state<string>();
  tag = $state<string>();
  grouped = $state(false);
  sort = $state<SortKey>('created');
  descending = $state(true);

  /** Null until the first response. */
  ids = $state.raw<readonly number[] | null>(null);
  facets = $state.raw<Facets>({ titles: [], tags: [] });
  readonly records = new SvelteMap<number, RunRecord>();
  /** In selection order: the first run is the baseline of a comparison. */
  readonly selection = new SvelteSet<number>();

  readonly query: RunQuery = $derived({
    search: this.search,
    title: this.title,
    tag: this.tag,
    grouped: this.grouped,
    sort: this.sort,
    descending: this.descending,
  });

  #requestedPages: boolean[] = [];
  #firstVisibleIndex = 0;
  #refreshCount = 0;

  sortBy(key: SortKey): void {
    this.descending = this.sort === key ? !this.descending : key !== 'name' && key !== 'title';
    this.sort = key;
  }

  clearFilters(): void {
    [this.search, this.title, this.tag] = ['', undefined, undefined];
  }

  async refresh(): Promise<void> {
    const requestId = ++this.#refreshCount;
    this.#requestedPages = [];
    const [ids] = await Promise.all([
      runsApi.ids(this.query),
      this.loadRows(this.#firstVisibleIndex, this.#firstVisibleIndex + 1),
    ]);
    if (requestId === this.#refreshCount) this.ids = ids;
  }

  /** Call after runs were added, changed or deleted, by this or another process. */
  async refreshAll(): Promise<void> {
    const [facets, existing] = await Promise.all([
      runsApi.facets(),
      this.selection.size > 0 ? runsApi.ids({}) : null,
      this.refresh(),
    ]);
    this.facets = facets;
    if (!facets.titles.some(({ name }) => name === this.title)) this.title = undefined;
    if (!facets.tags.some(({ name }) => name === this.tag)) this.tag = undefined;
    const removedIds = existing ? new SvelteSet(this.selection) : null;
    for (const id of existing ?? []) removedIds?.delete(id);
    for (const id of removedIds ?? []) this.selection.delete(id);
  }

  /** Fetches the records of the rows from index `from` up to `to`. */
  async loadRows(from: number, to: number): Promise<void> {
    this.#firstVisibleIndex = from;
    const pages = [Math.floor(from / PAGE_SIZE), Math.floor(Math.max(from, to - 1) / PAGE_SIZE)];
    await Promise.all(pages.map((page) => this.#fetchPage(page)));
  }

  async #fetchPage(page: number): Promise<void> {
    if (this.#requestedPages[page]) return;
    this.#requestedPages[page] = true;
    const { runs } = await runsApi.list({ ...this.query, offset: page * PAGE_SIZE, limit: PAGE_SIZE });
    for (const record of runs) this.records.set(record.id, record);
  }
}

export const library = new Library();
