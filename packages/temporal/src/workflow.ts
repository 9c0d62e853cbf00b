// The only code that enters Temporal's sandbox. Running workflows replay against it, so change it only with `patched`.
import {
  condition,
  continueAsNew,
  defineSignal,
  isCancellation,
  proxyActivities,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow'

/** All that Temporal learns of a run. */
export interface RunRef {
  id: string
  user?: string
}

/** When to drive a run next. Empty when it has ended, or only a person can wake it. */
export interface NextDrive {
  /** For whoever reads the history. */
  wakeAt?: string
  /** The same time as a delay by the worker's clock, which may differ from Temporal's. */
  inMs?: number
}

const DRIVES_PER_HISTORY = 50
const MAX_RETRY_MS = 60_000

const { driveRun } = proxyActivities<{ driveRun(run: RunRef): Promise<NextDrive> }>({
  heartbeatTimeout: '10 seconds',
  startToCloseTimeout: '30 days',
  // The loop below does the retrying, so that a run that no worker can take still reaches continue-as-new.
  scheduleToStartTimeout: '10 minutes',
  retry: { maximumAttempts: 1 },
})

/** Drives one run whenever it is due or signalled. It ends when there is no timer to keep; a signal starts another. */
export async function capstanRun(run: RunRef): Promise<void> {
  let woken = false
  let failures = 0
  setHandler(defineSignal('wake'), () => {
    woken = true
  })
  for (let drives = 0; drives < DRIVES_PER_HISTORY && !workflowInfo().continueAsNewSuggested; drives++) {
    woken = false
    let next: NextDrive
    try {
      next = await driveRun(run)
      failures = 0
    } catch (error) {
      if (isCancellation(error)) throw error
      next = { inMs: Math.min(500 * 2 ** failures++, MAX_RETRY_MS) }
    }
    if (woken) continue
    if (next.inMs === undefined) return
    if (next.inMs > 0) await condition(() => woken, next.inMs)
  }
  await continueAsNew<typeof capstanRun>(run)
}
