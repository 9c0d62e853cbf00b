/** Where a run stands. */
export type RunStatus = 'running' | 'waiting' | 'done' | 'failed' | 'cancelled'

/** The index row of a run. Its journal is the truth; the row is written in the same commits, to find runs by. */
export interface RunRow {
  /** Unique in the store. It is also the name of the run's journal and of its lease. */
  key: string
  id: string
  user?: string
  thread?: string
  graph: string
  version: string
  status: RunStatus
  /** Whether it has an open request. */
  asking: boolean
  /** When someone should next drive it, in epoch milliseconds. Absent when it has ended or only a person can wake it. */
  wakeAt?: number
  /** The position in its journal from which a resume reads. */
  from: number
  createdAt: number
  updatedAt: number
}

/** Which rows to list. All given conditions must hold. */
export interface RunQuery {
  id?: string
  user?: string
  thread?: string
  graph?: string
  status?: readonly RunStatus[]
  asking?: true
  /** Only rows whose `wakeAt` is at or before this time. */
  dueBy?: number
  updatedBefore?: number
  /** Only rows that come after this one in the order of the listing. */
  after?: { createdAt: number; key: string }
  limit?: number
}

/** Entries for one journal. */
export interface Append {
  journal: string
  /** The length that the journal must have, trimmed entries included. Absent: any length. */
  at?: number
  /** May be empty, to check the length alone. */
  entries: readonly string[]
}

/** Changes that are made all together or not at all. A journal is named in at most one append. */
export interface Commit {
  appends: readonly Append[]
  /** `owner` must be the last to have taken this lease, expired or not. `release` gives it up with the commit. */
  lease?: { key: string; owner: string; release?: boolean }
  /** Inserted, or replaced by its key. */
  run?: RunRow
  /** Drops the entries before a position. Later positions and the length stay as they were. */
  trim?: { journal: string; before: number }
  /** Journals to delete, each with the run row of that key if there is one. Done after the appends' checks. */
  remove?: readonly string[]
  /** The commit must survive a power cut before it resolves. Any commit survives the death of the process. */
  sync?: boolean
  /** What has been trimmed or removed so far is private: leave no copy in the store's files, as far as the store can. */
  erase?: boolean
}

/** A lost lease is reported before a conflict. */
export type CommitResult = 'ok' | 'conflict' | 'lease-lost'

/** A stretch of a journal. One that does not exist is empty. */
export interface JournalPage {
  /** The position of the first entry here: the one asked for, or later where the journal was trimmed. */
  start: number
  entries: string[]
}

/** A store as it stood at one instant. */
export type Snapshot = Pick<Store, 'read' | 'journals' | 'listRuns'>

/**
 * Append-only journals of opaque text, an index of runs, and leases. Names and entries are well-formed Unicode with no
 * NUL. A failure is a `CapstanError` whose code starts with `STORE_`.
 */
export interface Store {
  /** Whether it outlives the process. Live actions refuse a store that does not. */
  readonly durable: boolean
  /** The clock that all its users share, in epoch milliseconds. */
  now(): Promise<number>
  read(journal: string, options?: { from?: number; limit?: number }): Promise<JournalPage>
  commit(commit: Commit): Promise<CommitResult>
  /** The names of the journals that start with `prefix`, in code point order. */
  journals(prefix: string): Promise<string[]>
  getRun(key: string): Promise<RunRow | undefined>
  /** Newest first: by `createdAt`, then `key`, both descending. */
  listRuns(query: RunQuery): Promise<RunRow[]>
  /** Takes a lease that is free, has expired by the store's clock, or is held by `replace`. */
  acquire(key: string, options: { owner: string; ttlMs: number; replace?: string }): Promise<boolean>
  /** Extends a lease, expired or not, if `owner` was the last to take it and has not released it. */
  renew(key: string, options: { owner: string; ttlMs: number }): Promise<boolean>
  /** Who holds a lease that has not expired. */
  holder(key: string): Promise<string | undefined>
  /**
   * Calls `listener` soon after a commit by anyone appends to the journal, until the returned function is called. A
   * call is only a hint, and may be spurious. Watching is cheap and keeps no process alive.
   */
  watch(journal: string, listener: () => void): () => void
  /** Lets `use` read the store as it stands now, while others go on writing. Only backups need it. */
  snapshot?<Result>(use: (frozen: Snapshot) => Promise<Result>): Promise<Result>
  /** Frees connections and timers. Using the store again reopens it. */
  close(): Promise<void>
}
