/** Entry i takes a database from schema version i to i + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  -- What the library lists. It is kept narrow, so that a search reads little.
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE, -- stays the same through export and import
    key TEXT NOT NULL,        -- the same for runs of one request on one engine version
    created TEXT NOT NULL,
    deleted TEXT,
    title TEXT NOT NULL,
    name TEXT NOT NULL,
    notes TEXT NOT NULL,
    tags TEXT NOT NULL,       -- JSON
    search TEXT NOT NULL,
    replications INTEGER NOT NULL,
    brief TEXT NOT NULL       -- JSON
  ) STRICT;
  CREATE INDEX runs_by_key ON runs (key);

  CREATE TABLE run_data (
    id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    result BLOB NOT NULL,     -- JSON, zlib
    figures BLOB NOT NULL     -- little-endian doubles, zlib
  ) STRICT;

  CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  `
  -- 0 for a run that an experiment saved: the run list omits it by default.
  ALTER TABLE runs ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;

  CREATE TABLE experiments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,        -- the same for every shard of one experiment on one engine version
    kind TEXT NOT NULL,
    created TEXT NOT NULL,
    deleted TEXT,
    title TEXT NOT NULL,
    name TEXT NOT NULL,
    engine_version TEXT NOT NULL,
    definition TEXT NOT NULL  -- JSON, specific to the kind
  ) STRICT;

  CREATE TABLE experiment_runs (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    key TEXT NOT NULL,        -- runs.key; the run may not exist yet
    PRIMARY KEY (experiment, key)
  ) STRICT, WITHOUT ROWID;
  `,
];
