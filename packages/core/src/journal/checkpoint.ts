import type { Values } from '../graph/values.ts'
import type { Usage } from '../model/model.ts'
import { copyValue } from '../value/copy.ts'
import { type ActionState, type Header, newRunState, type RunState } from './state.ts'

/** A run at the start of one of its own nodes, when it has no call, request or unsettled action. */
interface Checkpoint {
  header: Header
  values: Values
  node: string
  steps: number
  streak: number
  counter: number
  usage: Usage
  actions: ActionState[]
}

/** Whether a run is at the start of one of its own nodes. Messages and a thread's turns are read from the whole journal. */
export function canCheckpoint({ header, root, calls }: RunState): boolean {
  const isAtStart = calls.size === 0 && root.strands === undefined && root.attempt === 1
  return isAtStart && !header.thread && !root.conversation
}

/** Throws when the state cannot be stored as one value. */
export function toCheckpoint({ header, root, counter, usage, actions }: RunState): Checkpoint {
  const { node, steps, streak } = root
  return {
    header,
    values: copyValue(root.values as Values, 'The state'),
    node: node as string,
    steps,
    streak,
    counter,
    usage: { ...usage },
    actions: [...actions.values()].map(({ call: _, ...action }) => action),
  }
}

export function fromCheckpoint(key: string, checkpoint: unknown): RunState {
  const { header, values, node, steps, streak, counter, usage, actions } = checkpoint as Checkpoint
  const state = newRunState(key, header)
  Object.assign(state.root, { values: copyValue(values, 'The state', { freeze: true }), node, steps, streak })
  return Object.assign(state, { counter, usage, actions: new Map(actions.map((action) => [action.key, action])) })
}
