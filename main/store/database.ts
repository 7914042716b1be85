import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UserError } from '../../engine/base/user-error.ts';
import type { ErrorCode } from '../../engine/base/error-codes.ts';
import { toFileError } from '../files/disk.ts';
import { MIGRATIONS } from './migrations.ts';

export type Connection = Sqlite.Database;

/** "PLab" */
const APPLICATION_ID = 0x504c6162;
const LOCK_TIMEOUT_MS = 30_000;

/** Checking a larger file would slow every command; its corruption is detected when a damaged page is read. */
const MAX_INTEGRITY_CHECK_BYTES = 20e6;

const ERROR_CODE_PATTERNS: readonly [RegExp, ErrorCode<'system:'>][] = [
  [/^SQLITE_(CORRUPT|NOTADB)|^Z_/, 'database-damaged'],
  [/^SQLITE_FULL/, 'database-full'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, 'database-unwritable'],
  [/^SQLITE_(BUSY|LOCKED)/, 'database-busy'],
  [/^SQLITE_IOERR/, 'database-io'],
];

/**
 * The SQLite file, opened on first use. It uses the rollback journal: unlike WAL, that works in network home
 * directories, is readable in a read-only directory, and leaves one file to copy.
 */
export class Database {
  readonly path: string;
  #connection: Connection | undefined;
  #isIntegrityChecked = false;

  constructor(path: string) {
    this.path = path;
  }

  read<T>(operation: (connection: Connection) => T): T {
    return this.#transact('deferred', operation);
  }

  /** Runs `operation` in a transaction that is durable on return. */
  write<T>(operation: (connection: Connection) => T): T {
    return this.#transact('immediate', (connection) => {
      if (!this.#isIntegrityChecked) this.#checkIntegrity(connection);
      return operation(connection);
    });
  }

  /** Changes whenever another process commits. Undefined before first use, and while the file cannot be read. */
  get dataVersion(): unknown {
    try {
      return this.#connection?.pragma('data_version', { simple: true });
    } catch {
      return undefined;
    }
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#isIntegrityChecked = false;
  }

  #transact<T>(kind: 'deferred' | 'immediate', operation: (connection: Connection) => T): T {
    try {
      const connection = (this.#connection ??= this.#open());
      return connection.transaction(operation)[kind](connection);
    } catch (error) {
      const match = ERROR_CODE_PATTERNS.find(([pattern]) => pattern.test((error as NodeJS.ErrnoException).code ?? ''));
      throw match ? new UserError(`system:${match[1]}`, { path: this.path }) : toFileError(error, this.path);
    }
  }

  #open(): Connection {
    mkdirSync(dirname(this.path), { recursive: true });
    const file = statSync(this.path, { throwIfNoEntry: false });
    if (file?.isDirectory()) throw UserError.usage('system:file-is-folder', { path: this.path });
    // SQLite would take a file of one byte for an empty database.
    if (file?.size === 1) throw new UserError('system:database-damaged', { path: this.path });
    const connection = new Sqlite(this.path, { timeout: LOCK_TIMEOUT_MS });
    try {
      const isCurrent = connection.transaction(() => this.#readSchemaVersion(connection) === MIGRATIONS.length)();
      if (!isCurrent) connection.transaction(() => this.#migrate(connection)).immediate();
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  /** Runs before the first write, since writing to a corrupt file could destroy its intact data. */
  #checkIntegrity(connection: Connection): void {
    if (
      statSync(this.path).size <= MAX_INTEGRITY_CHECK_BYTES &&
      connection.pragma('quick_check(1)', { simple: true }) !== 'ok'
    ) {
      throw new UserError('system:database-damaged', { path: this.path });
    }
    this.#isIntegrityChecked = true;
  }

  /** Throws, before any write, if the file belongs to another application or has a newer schema. */
  #readSchemaVersion(connection: Connection): number {
    const applicationId = connection.pragma('application_id', { simple: true });
    const version = connection.pragma('user_version', { simple: true }) as number;
    const isBlank = applicationId === 0 && version === 0 && !connection.prepare('SELECT 1 FROM sqlite_schema').get();
    if (!isBlank && applicationId !== APPLICATION_ID)
      throw new UserError('system:database-foreign', { path: this.path });
    if (version > MIGRATIONS.length) throw new UserError('system:database-newer', { path: this.path });
    return version;
  }

  #migrate(connection: Connection): void {
    // Reads the version again under the lock, since another process may have migrated first.
    for (const migration of MIGRATIONS.slice(this.#readSchemaVersion(connection))) connection.exec(migration);
    connection.pragma(`application_id = ${APPLICATION_ID}`);
    connection.pragma(`user_version = ${MIGRATIONS.length}`);
  }
}
