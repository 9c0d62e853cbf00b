/** A toolkit's own append-only list of values in the store. Get one from `ctx.journal(name)`. */
export interface Journal<Entry> {
  /** The entries from position `from` (default 0), and the journal's whole length. */
  read(options?: { from?: number }): Promise<{ entries: Entry[]; length: number }>
  /**
   * Appends and syncs. With `at`, resolves to false and writes nothing unless that is still the journal's length. With
   * `replace` as well, the same commit erases every earlier entry; give at least one new one.
   */
  append(entries: readonly Entry[], options?: { at?: number } | { at: number; replace: true }): Promise<boolean>
}

/** Entries for a toolkit's journal, to be written in one commit with something else. */
export interface JournalAppend {
  /** The name given to `ctx.journal`. */
  journal: string
  /** The length that the journal must still have. */
  at: number
  entries: readonly unknown[]
}
