import { fromJson, toJson } from '../../engine/base/json.ts';
import type { Database } from './database.ts';

/** Settings, drafts and recent files. They live here because each launch is a new origin, with an empty `localStorage`. */
export class State {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns null if `key` is absent. */
  get(key: string): unknown {
    const json = this.#database.read((connection) =>
      connection.prepare<[string], string>('SELECT value FROM state WHERE key = ?').pluck().get(key),
    );
    return fromJson(json ?? 'null');
  }

  /** Null removes the key. */
  set(key: string, value: unknown): void {
    this.#database.write((connection) => {
      if (value === null) connection.prepare('DELETE FROM state WHERE key = ?').run(key);
      else connection.prepare('REPLACE INTO state VALUES (?, ?)').run(key, toJson(value));
    });
  }

  /** Those whose key starts with `prefix`, the most recently set first. */
  entries(prefix: string): [key: string, value: unknown][] {
    const sql = 'SELECT key, value FROM state WHERE instr(key, ?) = 1 ORDER BY rowid DESC';
    const rows = this.#database.read((connection) =>
      connection.prepare<[string], [string, string]>(sql).raw().all(prefix),
    );
    return rows.map(([key, json]) => [key, fromJson(json)]);
  }
}
