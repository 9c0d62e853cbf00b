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
  // A list is replaced and never changed, so a listener may add or remove one while it is told.
  const watched = new Map<string, readonly { listener(): void }[]>()
  return {
    watched,
    add(journal, listener) {
      const watch = { listener }
      watched.set(journal, [...(watched.get(journal) ?? []), watch])
      return () => {
        const left = watched.get(journal)?.filter((each) => each !== watch) ?? []
        if (left.length > 0) watched.set(journal, left)
        else watched.delete(journal)
      }
    },
    notify(journal) {
      const watches = watched.get(journal)
      if (watches === undefined) return
      for (const watch of watches) {
        try {
          watch.listener()
        } catch (error) {
          process.emitWarning(error instanceof Error ? error : String(error))
        }
      }
    },
  }
}
