import type { Connection } from './database.ts';

/** How long a deleted run or experiment can be restored. */
const RETENTION_DAYS = 30;

export function purgeExpiredRows(connection: Connection): void {
  const expired = new Date(Date.now() - RETENTION_DAYS * 86_400_000).toISOString();
  for (const table of ['runs', 'experiments'])
    connection.prepare(`DELETE FROM ${table} WHERE deleted < ?`).run(expired);
}
