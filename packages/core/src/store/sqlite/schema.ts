/** "CPST", in the header field that SQLite keeps for telling one program's files from another's. */
export const APPLICATION_ID = 0x43505354

/**
 * The newest format that this code reads, and the one it writes. It is the file's `user_version`. Format 2
 * has the tables of format 1, and entries that older code would misread.
 */
export const FORMAT_VERSION = 2

/**
 * An entry's rowid is its journal's id in the high 32 bits and its position in the low 32. So a journal is one stretch
 * of one B-tree, needs no index and no stored length, and an append usually writes a single page.
 */
export const SCHEMA = `
  CREATE TABLE journals (
    id INTEGER PRIMARY KEY CHECK (id < 1 << 32),
    name TEXT NOT NULL UNIQUE,
    start INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE entries (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE leases (key TEXT PRIMARY KEY, owner TEXT NOT NULL, expires_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE runs (
    key TEXT NOT NULL UNIQUE,
    id TEXT NOT NULL,
    user TEXT,
    thread TEXT,
    graph TEXT NOT NULL,
    version TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    asking INTEGER NOT NULL,
    wake_at INTEGER,
    read_from INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  );
  CREATE INDEX runs_by_age ON runs (created_at);
  CREATE INDEX runs_by_id ON runs (id);
  CREATE INDEX runs_by_user ON runs (user, created_at) WHERE user IS NOT NULL;
  CREATE INDEX runs_by_thread ON runs (thread, created_at) WHERE thread IS NOT NULL;
  CREATE INDEX runs_due ON runs (wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX runs_asking ON runs (created_at) WHERE asking;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`
