import { CapstanError, type Mode, type Run, type Store } from '@capstan/core'

const HOW_TO_GO_ON: Record<Mode, string> = {
  sandbox: 'with --sandbox',
  paper: 'without --sandbox or "trading: live"',
  live: 'with the configuration that says "trading: live"',
}

// Version 0.1 noted a run's mode beside its journal, where the runtime does not look. Its stores still hold such runs.
const journalOf = (key: string): string => `cli/run-mode/${key}`

async function modeAt(store: Store, key: string): Promise<Mode | undefined> {
  return (await store.read(journalOf(key), { limit: 1 })).entries[0] as Mode | undefined
}

/** The mode of a run, if it has one yet. */
export async function modeOfRun(store: Store, { id, user, project, mode }: Run): Promise<Mode | undefined> {
  if (project !== undefined) return mode
  const row = (await store.listRuns({ id, user })).find((row) => row.user === user)
  return row && modeAt(store, row.key)
}

/** The refusal to go on with a run in another mode than its own. */
export function wrongMode(begun: Mode, now: Mode): CapstanError {
  return new CapstanError('WRONG_MODE', `This run was begun in ${begun} mode, and cannot go on in ${now} mode.`, {
    hint: `Go on with it ${HOW_TO_GO_ON[begun]}, or cancel it.`,
  })
}

/** A store that deletes the note of a run's mode with the run. */
export function forgettingModes(store: Store): Store {
  return {
    ...store,
    commit: (commit) => store.commit({ ...commit, remove: commit.remove?.flatMap((name) => [name, journalOf(name)]) }),
  }
}

/**
 * A store through which no run with a note of another mode can be driven: a worker does not find it due, and its lease is refused.
 * A graph calls tools by name, so a simulated run would otherwise go on with real money, or a real one on paper.
 */
export function keptToMode(store: Store, mode: Mode): Store {
  return {
    ...store,
    async listRuns(query) {
      const rows = await store.listRuns(query)
      // A page that came back short would be taken for the last one.
      if (query.dueBy === undefined || query.limit !== undefined) return rows
      const modes = await Promise.all(rows.map(({ key }) => modeAt(store, key)))
      return rows.filter((_, index) => (modes[index] ?? mode) === mode)
    },
    async acquire(key, options) {
      const begun = (await modeAt(store, key)) ?? mode
      if (begun !== mode) throw wrongMode(begun, mode)
      return store.acquire(key, options)
    },
  }
}
