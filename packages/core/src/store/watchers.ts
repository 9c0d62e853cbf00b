/** The listeners of one store, by journal. */
export interface Watchers {
  /** Adds a listener, until the returned function is called. */
  add(journal: string, listener: () => void): () => void
  /** Calls a journal's listeners. One that throws becomes a process warning: it must not fail a commit that was made. */
  notify(journal: string): void
  /** The journals that have a listener. */
  readonly watched: ReadonlyMap<string, unknown>
}

export function createWatchers(): Watchers {
  const watched = new Map<string, Set<{ listener(): void }>>()
  return {
    watched,
    add(journal, listener) {
      const watch = { listener }
      const watches = watched.get(journal) ?? new Set()
      watched.set(journal, watches.add(watch))
      return () => {
        if (watches.delete(watch) && watches.size === 0) watched.delete(journal)
      }
    },
    notify(journal) {
      const watches = watched.get(journal)
      if (watches === undefined) return
      for (const watch of [...watches]) {
        try {
          watch.listener()
        } catch (error) {
          process.emitWarning(error instanceof Error ? error : String(error))
        }
      }
    },
  }
}
