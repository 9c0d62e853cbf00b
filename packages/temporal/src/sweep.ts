import { setTimeout as sleep } from 'node:timers/promises'
import type { Run } from '@capstan/core'
import type { Scheduler } from './connect.ts'
import type { Driver } from './drive-run.ts'

const PAGE = 100
/** A failed run that is still due waits for other code to be deployed, so only one pass in this many tries it. */
const PASSES_PER_RETRY = 6

/** Until stopped, signals every run that is due with nobody driving it. This repairs lost signals. */
export async function sweep(
  { runtime, clock, onError }: Driver,
  { wake, everyMs, signal }: Pick<Scheduler, 'wake'> & { everyMs: number; signal: AbortSignal },
): Promise<void> {
  async function sweepOnce(retryFailed: boolean): Promise<void> {
    // A run that changed a moment ago most likely has its signal on the way.
    const quietSince = clock.now() - everyMs
    const needsSignal = (run: Run): boolean =>
      Date.parse(run.updatedAt) <= quietSince && (retryFailed || run.status !== 'failed')
    let runs: Run[] = []
    do {
      runs = await runtime.list({ due: true, limit: PAGE, after: runs.at(-1) })
      for (const run of runs) if (needsSignal(run) && !signal.aborted) await wake(run)
    } while (runs.length === PAGE && !signal.aborted)
  }

  for (let pass = 0; !signal.aborted; pass++) {
    await sweepOnce(pass % PASSES_PER_RETRY === 0).catch(onError)
    await sleep(everyMs, undefined, { signal }).catch(() => undefined)
  }
}
