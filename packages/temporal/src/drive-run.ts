import { type Clock, type Runtime, toErrorInfo } from '@capstan/core'
import { ApplicationFailure, Context } from '@temporalio/activity'
import type { NextDrive, RunRef } from './workflow.ts'

const HEARTBEAT_MS = 2000
/** How soon to look again at a run that someone else is driving. */
const BUSY_RETRY_MS = 1000

/** What the activity works with. */
export interface Driver {
  runtime: Runtime
  /** The clock by which the runtime tells whether a run is due. */
  clock: Pick<Clock, 'now'>
  onError(error: unknown): void
}

/** The activity: advances a run until it ends or waits. Cancelling it stops the driving, never the run. */
export async function driveRun({ runtime, clock, onError }: Driver, { id, user }: RunRef): Promise<NextDrive> {
  const activity = Context.current()
  const heartbeats = setInterval(() => activity.heartbeat(), HEARTBEAT_MS)
  try {
    const run = await runtime.resume(id, { user, signal: activity.cancellationSignal })
    if (run.status === 'running') return { inMs: activity.cancellationSignal.aborted ? 0 : BUSY_RETRY_MS }
    if (run.status !== 'waiting' || run.wakeAt === undefined) return {}
    const inMs = Math.ceil(Date.parse(run.wakeAt) - clock.now())
    return { wakeAt: run.wakeAt, inMs: inMs > 0 ? inMs : BUSY_RETRY_MS }
  } catch (error) {
    const { code } = toErrorInfo(error)
    // A held run is signalled again when it is released.
    if (code === 'RUN_NOT_FOUND' || code === 'RUN_HELD') return {}
    onError(error)
    // Only the code goes into Temporal's history: a message may quote a run's data.
    throw ApplicationFailure.create({ type: code, message: code, category: 'BENIGN' })
  } finally {
    clearInterval(heartbeats)
  }
}
