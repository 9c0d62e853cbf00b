import type { Driving, Parting } from '../engine/drive.ts'
import type { Graph } from '../graph/graph.ts'
import { catchUp } from '../journal/journal.ts'
import type { RunState } from '../journal/state.ts'
import type { Store } from '../store/store.ts'
import type { Lease } from '../task/lease.ts'

const MAX_SLEEPERS = 256

/** The runs that this process last put to sleep, so that waking one does not read and replay its past. */
export interface Sleepers {
  keep(state: RunState, graph: Graph | undefined, parting: Parting): void
  /** With the run's lease held: its state, if it is here, has the same code, and nobody else has driven it. */
  find(key: string, graphOf: (state: RunState) => Graph | undefined): Promise<RunState | undefined>
  /** Goes on with a run whose node is still in memory. */
  wake(state: RunState, lease: Lease): Driving | undefined
  clear(): void
}

interface Sleeper {
  state: RunState
  graph: Graph | undefined
  asleep: Parting['asleep']
}

export function createSleepers(store: Store): Sleepers {
  const sleepers = new Map<string, Sleeper>()

  function drop(key: string): undefined {
    sleepers.get(key)?.asleep?.drop()
    sleepers.delete(key)
  }

  return {
    keep(state, graph, { asleep }) {
      drop(state.key)
      // A caller is handed the open requests, and could change them.
      if (state.phase !== 'waiting' || state.requests.size > 0) return
      sleepers.set(state.key, { state, graph, asleep })
      if (sleepers.size > MAX_SLEEPERS) drop(sleepers.keys().next().value as string)
    },
    async find(key, graphOf) {
      const sleeper = sleepers.get(key)
      if (!sleeper) return undefined
      const { state, graph } = sleeper
      return graph === graphOf(state) && (await catchUp(store, state)) ? state : drop(key)
    },
    wake(state, lease) {
      const sleeper = sleepers.get(state.key)
      if (sleeper?.state !== state) return drop(state.key)
      sleepers.delete(state.key)
      return sleeper.asleep?.wake(lease)
    },
    clear() {
      for (const key of sleepers.keys()) drop(key)
    },
  }
}
