import { toCheckpoint } from '../journal/checkpoint.ts'
import { type Scope, stamp } from '../task/scope.ts'
import { encode } from '../value/codec.ts'
import type { Pause } from './run-frame.ts'

const CHECKPOINT_EVERY = 256
const CHARS_PER_ENTRY = 100
const YIELD_EVERY_MS = 10

/** Between nodes, a run now and then writes a checkpoint and lets timers and other runs have a turn. */
export function createPause(root: Scope, canCheckpoint: boolean): Pause {
  const { drive } = root
  const { state, writer } = drive
  let due = state.from + CHECKPOINT_EVERY
  let yielded = performance.now()

  async function checkpoint(): Promise<void> {
    await writer.transact(() => {
      due = state.length + CHECKPOINT_EVERY
      if (state.cancelling) return undefined
      try {
        const entry = stamp(root, { type: 'run.checkpointed', checkpoint: toCheckpoint(state) })
        // A large state is written more rarely, so checkpoints never take more room than the events between them.
        const wanted = Math.ceil(encode(entry).length / CHARS_PER_ENTRY)
        if (state.length - state.from >= wanted) return { entries: [entry] }
        due = state.from + 2 * wanted
      } catch {
        // The state is too large for one value. Its updates are not, so the run goes on without a checkpoint.
        due = 2 * state.length
      }
      return undefined
    })
  }

  async function yieldTurn(): Promise<void> {
    drive.holds++
    await writer.flush()
    await new Promise(setImmediate)
    yielded = performance.now()
    drive.holds--
    drive.review()
  }

  return () => {
    const betweenOwnNodes = state.calls.size === 0 && state.root.strands === undefined && state.root.attempt === 1
    if (canCheckpoint && state.length >= due && betweenOwnNodes) return checkpoint()
    return performance.now() - yielded > YIELD_EVERY_MS ? yieldTurn() : undefined
  }
}
