/**
 * The saved experiments. An experiment is a definition plus the keys of its runs. Membership by key lets experiments
 * share runs, and lets imported shards complete one.
 */
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { UserError } from '../../engine/base/user-error.ts';
import { ENGINE_VERSION } from '../../engine/simulator/replication.ts';
import type { Connection, Database } from './database.ts';
import { purgeExpiredRows } from './retention.ts';

export interface ExperimentDraft {
  /** Such as `sweep` or `design`. The store does not interpret it, or `definition`. */
  readonly kind: string;
  /** Saving again with an equal `kind` and `identity` updates the experiment. JSON. */
  readonly identity: unknown;
  readonly title: string | null;
  /** The model's file, whose name is the fallback for a missing `title`. */
  readonly file?: string;
  /** The initial name; saving again keeps the stored one. */
  readonly name: string;
  /** What `kind` needs to report on the experiment or resume it. JSON. */
  readonly definition: unknown;
  /** Added to the keys that the experiment already has. */
  readonly runKeys: readonly string[];
  /** The current version by default. */
  readonly engineVersion?: string;
}

type ExperimentIdentity = Pick<ExperimentDraft, 'kind' | 'identity' | 'engineVersion'>;

/** The fields that are preserved through export and import. */
export interface StoredExperiment extends Pick<ExperimentDraft, 'kind' | 'name' | 'definition' | 'runKeys'> {
  readonly key: string;
  /** ISO 8601, in UTC. */
  readonly created: string;
  readonly title: string;
  readonly engineVersion: string;
}

export interface ExperimentRecord extends Pick<StoredExperiment, 'kind' | 'name' | 'created' | 'title'> {
  readonly id: number;
  /** When it was deleted, if it is; ISO 8601, in UTC. */
  readonly deleted?: string;
  readonly runCount: number;
  readonly savedRunCount: number;
}

const MEMBER_KEYS_SQL = 'SELECT key FROM experiment_runs WHERE experiment = :id';

const createMissingError = (id: number): UserError => UserError.usage('experiments:no-such-experiment', { id });

function computeExperimentKey({ kind, identity, engineVersion = ENGINE_VERSION }: ExperimentIdentity): string {
  return createHash('sha256')
    .update(JSON.stringify([engineVersion, kind, identity]))
    .digest('hex')
    .slice(0, 32);
}

function findIdByKey(connection: Connection, key: string): number | undefined {
  return connection
    .prepare<[string], number>('SELECT id FROM experiments WHERE key = ? AND deleted IS NULL')
    .pluck()
    .get(key);
}

/** Inserts `experiment`, or adds its run keys to the existing one with the same `key`. Returns the id. */
export function mergeExperiment(connection: Connection, experiment: StoredExperiment): number {
  const id =
    findIdByKey(connection, experiment.key) ??
    Number(
      connection
        .prepare(
          `INSERT INTO experiments (key, kind, created, title, name, engine_version, definition)
           VALUES (:key, :kind, :created, :title, :name, :engineVersion, :definition)`,
        )
        .run({ ...experiment, definition: JSON.stringify(experiment.definition) }).lastInsertRowid,
    );
  connection
    .prepare('INSERT OR IGNORE INTO experiment_runs SELECT ?, value FROM json_each(?)')
    .run(id, JSON.stringify(experiment.runKeys));
  return id;
}

export class ExperimentLibrary {
  readonly #database: Database;
  readonly #onChange: () => void;

  constructor(database: Database, onChange: () => void) {
    this.#database = database;
    this.#onChange = onChange;
  }

  /** Returns the experiment's id. */
  save(draft: ExperimentDraft): number {
    const { kind, title, file = '', name, definition, runKeys, engineVersion = ENGINE_VERSION } = draft;
    const key = computeExperimentKey(draft);
    const metadata = { key, kind, name, created: new Date().toISOString(), title: title ?? parse(file).name };
    return this.#writeAndNotify((connection) => {
      const id = mergeExperiment(connection, { ...metadata, engineVersion, definition, runKeys });
      connection.prepare('UPDATE experiments SET definition = ? WHERE id = ?').run(JSON.stringify(definition), id);
      return id;
    });
  }

  findId(draft: ExperimentIdentity): number | undefined {
    return this.#database.read((connection) => findIdByKey(connection, computeExperimentKey(draft)));
  }

  load(id: number): StoredExperiment {
    return this.#database.read((connection) => {
      const row = connection
        .prepare<[number], Omit<StoredExperiment, 'runKeys'> & { definition: string }>(
          `SELECT key, kind, created, title, name, engine_version AS engineVersion, definition
           FROM experiments WHERE id = ? AND deleted IS NULL`,
        )
        .get(id);
      if (!row) throw createMissingError(id);
      const runKeys = connection.prepare<object, string>(MEMBER_KEYS_SQL).pluck().all({ id });
      return { ...row, definition: JSON.parse(row.definition) as unknown, runKeys };
    });
  }

  /** Newest first. With `deleted`, lists those that can be restored instead, the latest deletion first. */
  list({ deleted = false } = {}): ExperimentRecord[] {
    const sql = `
      SELECT id, kind, created, title, name, ${deleted ? 'deleted,' : ''} count(member.key) AS runCount,
        sum(EXISTS (
          SELECT 1 FROM runs WHERE runs.key = member.key AND (runs.deleted IS NULL OR runs.deleted >= experiments.deleted)
        )) AS savedRunCount
      FROM experiments LEFT JOIN experiment_runs AS member ON experiment = id
      WHERE (deleted IS NOT NULL) = ? GROUP BY id ORDER BY deleted DESC, id DESC`;
    return this.#database.read((connection) =>
      connection.prepare<[number], ExperimentRecord>(sql).all(Number(deleted)),
    );
  }

  rename(id: number, name: string): void {
    if (name.trim() === '') throw UserError.usage('experiments:empty-name');
    this.#writeAndNotify((connection) => {
      const update = connection.prepare('UPDATE experiments SET name = ? WHERE id = ? AND deleted IS NULL');
      if (update.run(name.trim(), id).changes === 0) throw createMissingError(id);
    });
  }

  listRunIds(id: number): number[] {
    const sql = `SELECT max(id) FROM runs WHERE deleted IS NULL AND key IN (${MEMBER_KEYS_SQL}) GROUP BY key`;
    return this.#database.read((connection) => connection.prepare<object, number>(sql).pluck().all({ id }));
  }

  /** Also deletes the experiment's runs, except those in the run list or in another experiment. */
  delete(ids: readonly number[]): void {
    const deleted = new Date().toISOString();
    this.#writeAndNotify((connection) => {
      purgeExpiredRows(connection);
      const deleteExperiment = connection.prepare(
        'UPDATE experiments SET deleted = coalesce(deleted, :deleted) WHERE id = :id',
      );
      const deleteRuns = connection.prepare(
        `UPDATE runs SET deleted = :deleted WHERE deleted IS NULL AND NOT listed AND key IN (${MEMBER_KEYS_SQL})
         AND key NOT IN (
           SELECT member.key FROM experiment_runs AS member JOIN experiments ON experiments.id = experiment
           WHERE experiments.deleted IS NULL)`,
      );
      for (const id of ids) {
        if (deleteExperiment.run({ id, deleted }).changes === 0) throw createMissingError(id);
        deleteRuns.run({ id, deleted });
      }
    });
  }

  undelete(ids: readonly number[]): void {
    this.#writeAndNotify((connection) => {
      // A shared run may have been deleted later, together with another experiment.
      const restoreRuns = connection.prepare(
        `UPDATE runs SET deleted = NULL WHERE NOT listed AND key IN (${MEMBER_KEYS_SQL})
         AND deleted >= (SELECT deleted FROM experiments WHERE id = :id)`,
      );
      const restoreExperiment = connection.prepare('UPDATE experiments SET deleted = NULL WHERE id = :id');
      for (const id of ids) {
        restoreRuns.run({ id });
        if (restoreExperiment.run({ id }).changes === 0) throw createMissingError(id);
      }
    });
  }

  #writeAndNotify<T>(operation: (connection: Connection) => T): T {
    const result = this.#database.write(operation);
    this.#onChange();
    return result;
  }
}
