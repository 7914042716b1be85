import { randomUUID } from 'node:crypto';
import { parse } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { addOverallExtremes } from '../../engine/experiment/qualifiers.ts';
import type { Run, RunResult } from '../../engine/experiment/result.ts';
import { selectMissingRuns } from './import-deduplication.ts';
import type { Connection, Database } from './database.ts';
import { mergeExperiment, type StoredExperiment } from './experiments.ts';
import { foldSearchText } from './fold.ts';
import { buildLabelColumns, packRun, toRunRecord, unpackValues, unpackResult } from './record.ts';
import type { Identity, Labels, PackedRun, Row, RunRecord } from './record.ts';
import { purgeExpiredRows } from './retention.ts';
import { readFacets, findRuns, findMatchingIds, type Facets, type RunPage, type RunQuery } from './search.ts';

export interface SaveOptions extends Partial<Labels> {
  /** The model's file, whose name is the fallback for a missing title. */
  readonly file?: string;
}

export interface Imported {
  /** The ids of the runs that were new here. */
  readonly added: readonly number[];
  readonly duplicates: number;
  /** The ids of the files' experiments, if they have any. */
  readonly experiments?: readonly number[];
}

const createMissingRunError = (id: number): UserError => UserError.usage('system:no-such-run', { id });

function readRow(connection: Connection, id: number): Row & { id: number; listed: number } {
  const row = connection
    .prepare<[number], Row & { id: number; listed: number }>('SELECT * FROM runs WHERE id = ? AND deleted IS NULL')
    .get(id);
  if (!row) throw createMissingRunError(id);
  return row;
}

function readBlob(connection: Connection, id: number, column: 'result' | 'figures'): Buffer {
  readRow(connection, id);
  return connection.prepare(`SELECT ${column} FROM run_data WHERE id = ?`).pluck().get(id) as Buffer;
}

/** Returns a function that inserts a run and returns its id. */
function prepareRunInsert(connection: Connection): (run: PackedRun) => number {
  const insertRow = connection.prepare(
    `INSERT INTO runs (uid, key, created, title, name, notes, tags, search, replications, brief, listed)
     VALUES (:uid, :key, :created, :title, :name, :notes, :tags, :search, :replications, :brief, :listed)`,
  );
  const insertData = connection.prepare('INSERT INTO run_data VALUES (?, ?, ?)');
  return (run) => {
    const { lastInsertRowid } = insertRow.run(run);
    insertData.run(lastInsertRowid, run.result, run.figures);
    return Number(lastInsertRowid);
  };
}

export function packNewRun(
  run: Run,
  { name = '', notes = '', tags = [], file = '' }: SaveOptions,
  isListed: boolean,
): PackedRun {
  const title = run.result.title ?? parse(file).name;
  return packRun(run, { uid: randomUUID(), created: new Date().toISOString(), title, name, notes, tags }, isListed);
}

function writeLabels(connection: Connection, record: RunRecord, labels: Partial<Labels>): void {
  const { name = record.name, notes = record.notes, tags = record.tags } = labels;
  connection
    .prepare('UPDATE runs SET name = :name, notes = :notes, tags = :tags, search = :search WHERE id = :id')
    .run({ id: record.id, ...buildLabelColumns({ ...record, name, notes, tags }) });
}

/** The saved runs. A deleted run can be restored until it expires, and its id is never reused. */
export class RunLibrary {
  readonly #database: Database;
  readonly #onChange: () => void;

  constructor(database: Database, onChange: () => void) {
    this.#database = database;
    this.#onChange = onChange;
  }

  save(run: Run, options: SaveOptions = {}): RunRecord {
    const packed = packNewRun(run, options, true);
    return toRunRecord({ ...packed, id: this.savePackedRuns([packed])[0] });
  }

  /** Saves `runs` in one transaction, and returns their ids. */
  savePackedRuns(runs: readonly PackedRun[]): number[] {
    return this.#writeAndNotify((connection) => runs.map(prepareRunInsert(connection)));
  }

  record(id: number): RunRecord {
    return toRunRecord(this.#database.read((connection) => readRow(connection, id)));
  }

  identity(id: number): Identity {
    const { uid, created, title, name, notes, tags } = this.#database.read((connection) => readRow(connection, id));
    return { uid, created, title, name, notes, tags: JSON.parse(tags) as string[] };
  }

  isListed(id: number): boolean {
    return this.#database.read((connection) => readRow(connection, id).listed === 1);
  }

  /** Reads the result without the per-replication values; faster than `load`. */
  result(id: number): RunResult {
    // Engine version 1 stored no overall extremes, so they are computed from the replications' values.
    return this.#database.read((connection) =>
      addOverallExtremes(unpackResult(readBlob(connection, id, 'result')), () =>
        unpackValues(readBlob(connection, id, 'figures')),
      ),
    );
  }

  load(id: number): Run {
    return this.#database.read((connection) => ({
      result: this.result(id),
      values: unpackValues(readBlob(connection, id, 'figures')),
    }));
  }

  list(query: RunQuery = {}): RunPage {
    return this.#database.read((connection) => findRuns(connection, query));
  }

  /** Returns all matching ids, ignoring `offset` and `limit`. */
  ids(query: RunQuery = {}): number[] {
    return this.#database.read((connection) => findMatchingIds(connection, query));
  }

  facets(): Facets {
    return this.#database.read(readFacets);
  }

  /** Returns the latest saved run's id for each of `keys` that has one. */
  idsByKey(keys: readonly string[]): Map<string, number> {
    const sql = `SELECT key, max(id) FROM runs WHERE deleted IS NULL AND key IN (SELECT value FROM json_each(?)) GROUP BY key`;
    return this.#database.read(
      (connection) => new Map(connection.prepare<[string], [string, number]>(sql).raw().all(JSON.stringify(keys))),
    );
  }

  /** A labelled run is listed, so that it outlives its experiment. */
  label(id: number, labels: Partial<Labels>): RunRecord {
    return this.#writeAndNotify((connection) => {
      writeLabels(connection, this.record(id), labels);
      connection.prepare('UPDATE runs SET listed = 1 WHERE id = ?').run(id);
      return this.record(id);
    });
  }

  /** Keeps each run's other tags, and writes nothing if every run already has `tags`. */
  addTags(ids: readonly number[], tags: readonly string[]): void {
    const findMissingTags = (record: RunRecord): string[] =>
      tags.filter(
        (tag) => !record.tags.some((existingTag) => foldSearchText(existingTag) === foldSearchText(tag.trim())),
      );
    const untaggedIds = ids.filter((id) => findMissingTags(this.record(id)).length > 0);
    if (untaggedIds.length === 0) return;
    this.#writeAndNotify((connection) => {
      for (const record of untaggedIds.map((id) => this.record(id))) {
        writeLabels(connection, record, { tags: [...record.tags, ...findMissingTags(record)] });
      }
    });
  }

  delete(ids: readonly number[]): void {
    this.#writeAndNotify((connection) => {
      purgeExpiredRows(connection);
      this.#setDeleted(connection, ids, new Date().toISOString());
    });
  }

  undelete(ids: readonly number[]): void {
    this.#writeAndNotify((connection) => this.#setDeleted(connection, ids, null));
  }

  /**
   * Adds the runs of all `files`, and `experiments`, in one transaction. A deleted run is restored under its original id.
   */
  importPackedRuns(files: readonly (readonly PackedRun[])[], experiments: readonly StoredExperiment[]): Imported {
    return this.#writeAndNotify((connection) => {
      const restoreStatement = connection
        .prepare<PackedRun, number>(
          'UPDATE runs SET deleted = NULL, listed = max(listed, :listed) WHERE uid = :uid RETURNING id',
        )
        .pluck();
      const insertRun = prepareRunInsert(connection);
      const added = files.flatMap((runs) =>
        selectMissingRuns(connection, runs).map((run) => restoreStatement.get(run) ?? insertRun(run)),
      );
      const ids = new Set(experiments.map((experiment) => mergeExperiment(connection, experiment)));
      return { added, duplicates: files.flat().length - added.length, ...(ids.size > 0 && { experiments: [...ids] }) };
    });
  }

  #setDeleted(connection: Connection, ids: readonly number[], deleted: string | null): void {
    const update = connection.prepare('UPDATE runs SET deleted = ? WHERE id = ?');
    for (const id of ids) if (update.run(deleted, id).changes === 0) throw createMissingRunError(id);
  }

  #writeAndNotify<T>(operation: (connection: Connection) => T): T {
    const result = this.#database.write(operation);
    this.#onChange();
    return result;
  }
}
