import type { Shape } from '../graph/shape.ts'
import type { Values } from '../graph/values.ts'
import type { Usage } from '../model/model.ts'
import { copyValue } from '../value/copy.ts'
import {
  type ActionState,
  type Header,
  hasLeft,
  isOpen,
  isUnconfirmed,
  type Letter,
  newRunState,
  type RunState,
} from './state.ts'

/** How many of its ended actions a run keeps in memory past a checkpoint. */
const RECENT_ACTIONS = 10

/** A run at the start of one of its own nodes, when it has no call, request or unsettled action. */
export interface Checkpoint {
  header: Header
  /** With `isSparse`, only the fields that were written. Format 1 has them all. */
  values: Values
  isSparse?: true
  node: string
  steps: number
  streak: number
  counter: number
  usage: Usage
  actions: ActionState[]
  earlier?: RunState['earlier']
  shape?: Shape
  inbox?: Letter[]
  edits?: Values[]
}

/** Whether a run is at the start of one of its own nodes. Messages and a thread's turns are read from the whole journal. */
export function canCheckpoint({ header, root, calls }: RunState): boolean {
  const isAtStart = calls.size === 0 && root.branches === undefined && root.attempt === 1
  return isAtStart && !header.thread && !root.conversation
}

/** Throws when the state cannot be stored as one value. */
export function toCheckpoint(state: RunState): Checkpoint {
  const { header, root, counter, usage, actions, earlier, shape, inbox, edits } = state
  const { node, steps, streak } = root
  const written = Object.entries(root.values as Values).filter(([key]) => state.written.has(key))
  return {
    header,
    values: copyValue(Object.fromEntries(written), 'The state'),
    isSparse: true,
    node: node as string,
    steps,
    streak,
    counter,
    usage: { ...usage },
    actions: [...actions.values()].map(({ call: _, ...action }) => action),
    ...(earlier && { earlier }),
    ...(shape && { shape }),
    inbox,
    edits,
  }
}

/** `position` is the checkpoint's place in its journal. */
export function fromCheckpoint(key: string, checkpoint: unknown, position = 0): RunState {
  const { header, values, node, steps, streak, actions, isSparse: _, ...rest } = checkpoint as Checkpoint
  const state = Object.assign(newRunState(key, header), rest)
  Object.assign(state.root, { base: copyValue(values, 'The state', { freeze: true }), node, steps, streak })
  state.written = new Set(Object.keys(values))
  state.edits = state.edits.map((edit) => copyValue(edit, 'An update', { freeze: true }))
  state.actions = new Map(actions.map((action) => [action.key, action]))
  passCheckpoint(state, position)
  return state
}

/** Leaves old actions behind in the checkpoint at `position`, so that no later one has to repeat them. */
export function passCheckpoint(state: RunState, position: number): void {
  state.from = position
  const old = [...state.actions.values()]
    .filter((action) => !isOpen(action) && !isUnconfirmed(action))
    .slice(0, -RECENT_ACTIONS)
  if (old.length === 0) return
  const { count = 0, acted = false } = state.earlier ?? {}
  state.earlier = { at: position, count: count + old.length, acted: acted || old.some(hasLeft) }
  for (const { key } of old) state.actions.delete(key)
}
