import { canCheckpoint, toCheckpoint } from '../journal/checkpoint.ts'
import { isOpen } from '../journal/state.ts'
import type { Task } from '../task/task.ts'
import type { OwnChange } from '../task/writer.ts'
import { encode } from '../value/codec.ts'

const CHECKPOINT_EVERY = 256
const CHARS_PER_ENTRY = 100
const YIELD_EVERY_MS = 10
/** Steps within one millisecond of the journal need not be timed, but a test's clock may stand still. */
const STEPS_UNTIMED = 16

/** What happens between two nodes, besides the commit. */
export type Pause = () => Promise<unknown> | undefined

/** Between nodes, a run now and then writes a checkpoint and lets timers and other runs have a turn. */
export function createPause(root: Task): Pause {
  const { state, writer, waiters } = root.drive
  let due = state.from + CHECKPOINT_EVERY
  let yielded = performance.now()
  const timed = { at: 0, stepsSince: 0 }

  function write(): OwnChange | undefined {
    due = state.length + CHECKPOINT_EVERY
    if (state.cancelling) return undefined
    try {
      const checkpoint = toCheckpoint(state)
      const entry = root.stamp({ type: 'run.checkpointed', checkpoint })
      // Ended actions do not count: putting the checkpoint off would only add to them.
      const repeated = { ...checkpoint, actions: checkpoint.actions.filter(isOpen) }
      // A large state is written more rarely, so checkpoints never take more room than the events between them.
      const wanted = Math.ceil(encode(repeated).length / CHARS_PER_ENTRY)
      if (state.length - state.from >= wanted) return { entries: [entry] }
      due = state.from + 2 * wanted
    } catch {
      // The state is too large for one value. Its updates are not, so the run goes on without a checkpoint.
      due = 2 * state.length
    }
    return undefined
  }

  async function yieldTurn(): Promise<void> {
    const release = waiters.hold()
    await writer.flush()
    await new Promise(setImmediate)
    yielded = performance.now()
    release()
  }

  return () => {
    if (state.length >= due && canCheckpoint(state)) return writer.transact(write)
    if (state.updatedAt === timed.at && ++timed.stepsSince < STEPS_UNTIMED) return undefined
    timed.at = state.updatedAt
    timed.stepsSince = 0
    return performance.now() - yielded > YIELD_EVERY_MS ? yieldTurn() : undefined
  }
}
