/** Finding, sorting and paging saved runs. */
import type { Connection } from './database.ts';
import { foldSearchText } from './fold.ts';
import { toRunRecord, type Row, type RunRecord } from './record.ts';
import { meetsConditions, parseSearch } from './search-terms.ts';

export const SORT_KEYS = ['created', 'id', 'name', 'title', 'replications'] as const;

export interface RunQuery {
  /**
   * Every word must occur in the title, name, notes, tags or parameters, in any letter case, and every condition such
   * as `tellers = 5` must hold; `#12` is run 12.
   */
  readonly search?: string;
  /** Lists the deleted runs instead of the others; by default, the latest deletion first. */
  readonly deleted?: boolean;
  /** Includes the runs that experiments saved. A `search` or `tag` includes them too. */
  readonly all?: boolean;
  readonly tag?: string;
  readonly title?: string;
  readonly sort?: (typeof SORT_KEYS)[number];
  /** By default, texts ascend and the rest descend. */
  readonly descending?: boolean;
  /** Keeps each model's runs together, in the order of each model's first run. */
  readonly grouped?: boolean;
  readonly offset?: number;
  readonly limit?: number;
}

export interface RunPage {
  /** The number of matches on all pages. */
  readonly total: number;
  readonly runs: readonly RunRecord[];
}

export interface Facets {
  readonly titles: readonly { readonly name: string; readonly count: number }[];
  readonly tags: readonly { readonly name: string; readonly count: number }[];
}

interface Match {
  readonly id: number;
  readonly title: string;
  readonly value: string;
}

/** Sorts `x=2` before `x=10`, and і, ї, є in Ukrainian alphabetical order. */
const createTextComparator = (): Intl.Collator['compare'] => new Intl.Collator('uk', { numeric: true }).compare;

const FILTER_SQL = `
  (deleted IS NOT NULL) = :deleted
  AND (listed OR :all OR (:deleted AND key NOT IN (
    SELECT member.key FROM experiment_runs AS member JOIN experiments ON experiments.id = experiment
    WHERE experiments.deleted IS NOT NULL)))
  AND (:title IS NULL OR title = :title)
  AND (:tag IS NULL OR EXISTS (SELECT 1 FROM json_each(tags) WHERE fold(value) = :tag))
  AND (:words = '[]' OR NOT EXISTS (
    SELECT 1 FROM json_each(:words) WHERE instr(search, value) = 0 AND value != '#' || runs.id))
  AND (:conditionCount = 0 OR meets_conditions(brief -> 'parameters', search))`;

export function findMatchingIds(connection: Connection, query: RunQuery): number[] {
  const sort = SORT_KEYS.find((key) => key === query.sort) ?? (query.deleted ? 'deleted' : 'created');
  const isText = sort === 'name' || sort === 'title';
  connection.function('fold', { deterministic: true }, foldSearchText);
  const { words, conditions } = parseSearch(query.search ?? '');
  connection.function('meets_conditions', (parameters: string, labelText: string) =>
    Number(meetsConditions(conditions, JSON.parse(parameters) as [name: string, value: string][], labelText)),
  );
  const matches = connection
    .prepare<object, Match>(`SELECT id, title, ${sort} AS value FROM runs WHERE ${FILTER_SQL} ORDER BY value, id`)
    .all({
      all: Number(Boolean(query.all || query.search?.trim() || query.tag)),
      title: query.title ?? null,
      tag: query.tag === undefined ? null : foldSearchText(query.tag),
      words: JSON.stringify(words),
      conditionCount: conditions.length,
      deleted: query.deleted ? 1 : 0,
    });
  if (isText) {
    const compare = createTextComparator();
    matches.sort((a, b) => compare(a.value, b.value));
  }
  if (query.descending ?? !isText) matches.reverse();
  const ordered = query.grouped ? [...Map.groupBy(matches, ({ title }) => title).values()].flat() : matches;
  return ordered.map(({ id }) => id);
}

export function findRuns(connection: Connection, query: RunQuery): RunPage {
  const { offset = 0, limit = Infinity } = query;
  const ids = findMatchingIds(connection, query);
  const rows = connection
    .prepare<[string], Row & { id: number }>(
      `SELECT runs.id, title, name, notes, tags, created, deleted, replications, brief
       FROM json_each(?) AS page JOIN runs ON runs.id = page.value ORDER BY page.key`,
    )
    .all(JSON.stringify(ids.slice(offset, offset + limit)));
  return { total: ids.length, runs: rows.map(toRunRecord) };
}

export function readFacets(connection: Connection): Facets {
  const compare = createTextComparator();
  const countRunsBy = (name: string, tables: string): Facets['tags'] =>
    connection
      .prepare<[], Facets['tags'][number]>(
        `SELECT ${name} AS name, count(*) AS count FROM ${tables} WHERE deleted IS NULL GROUP BY 1`,
      )
      .all()
      .sort((a, b) => compare(a.name, b.name));
  return {
    titles: countRunsBy('title', '(SELECT * FROM runs WHERE listed)'),
    tags: countRunsBy('value', 'runs, json_each(tags)'),
  };
}
