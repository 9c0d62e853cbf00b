import type { Store } from '../store/store.ts'
import { decode } from '../value/codec.ts'
import type { Checkpoint } from './checkpoint.ts'
import type { ActionState, RunState } from './state.ts'

/** A copy of a run's state with the actions that its checkpoints hold, back to the first that was not pruned. */
export async function withEarlierActions(store: Store, state: RunState): Promise<RunState> {
  if (!state.earlier) return state
  const lists: ActionState[][] = [[...state.actions.values()]]
  for (let earlier: RunState['earlier'] = state.earlier; earlier; ) {
    const { start, entries } = await store.read(state.key, { from: earlier.at, limit: 1 })
    if (start !== earlier.at || entries[0] === undefined) break
    const { checkpoint } = decode(entries[0]) as { checkpoint: Checkpoint }
    lists.push(checkpoint.actions)
    earlier = checkpoint.earlier
  }
  // An action that several hold keeps its first place, and its last state.
  const actions = new Map(lists.reverse().flatMap((list) => list.map((action) => [action.key, action] as const)))
  const count = state.earlier.count + state.actions.size - actions.size
  return { ...state, actions, earlier: { ...state.earlier, count } }
}
