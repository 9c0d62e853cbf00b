import { setTimeout as sleep } from 'node:timers/promises'
import type { EventsOptions, Run, Runtime } from '@capstan/core'
import { type LineReader, lineReader } from '../terminal/line-reader.ts'
import { note } from '../terminal/output.ts'
import type { Progress } from './progress.ts'
import { promptFor } from './prompt.ts'

const RECONCILE_WITHIN_MS = 20_000
const POLL_MS = 250

/** Options of {@link followRun}. */
export interface FollowOptions {
  progress: Progress
  /** Ends the following. Whether the run is cancelled too is the caller's choice. */
  signal: AbortSignal
  /** The last event that is not to be shown. */
  after?: number
  /** Where to put requests to the person. `true` opens the terminal when the first one comes. */
  reader?: LineReader | boolean
  /** Stay through sleeps. */
  wait?: boolean
  /** Whether the run must first be taken up. */
  resume?: boolean
}

/** Shows a run until it ends or must be left waiting, and returns it as it then stands. */
export async function followRun(
  runtime: Runtime,
  { id, user }: Pick<Run, 'id' | 'user'>,
  options: FollowOptions,
): Promise<Run> {
  const { progress, signal, wait } = options
  const deferred = new Set<string>()
  let { after } = options
  let patientUntil: number | undefined
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {})

  async function show(how: EventsOptions): Promise<void> {
    for await (const event of runtime.events(id, { after, user, ...how })) {
      after = event.seq
      progress.show(event)
    }
  }
  async function resume(): Promise<void> {
    const resumed = new AbortController()
    const driving = runtime.resume(id, { user, signal }).finally(() => resumed.abort())
    await Promise.all([driving, show({ follow: true, signal: resumed.signal })])
  }

  if (options.resume) await resume()
  for (;;) {
    await show({ signal })
    const run = await runtime.get(id, { user })
    if (signal.aborted || (run.status !== 'running' && run.status !== 'waiting')) return run

    const request = run.requests.find(({ id, kind }) => kind !== 'unknown-outcome' && !deferred.has(id))
    if (run.status === 'waiting' && request && options.reader) {
      progress.endLine()
      const reader = options.reader === true ? lineReader() : options.reader
      try {
        if (!(await promptFor(request, { runtime, reader, signal }))) deferred.add(request.id)
      } finally {
        if (options.reader === true) reader.close()
      }
      continue
    }

    const wakeAt = run.wakeAt ? Date.parse(run.wakeAt) : Number.POSITIVE_INFINITY
    if (run.status === 'waiting') {
      const unsure = run.actions.some((action) => action.status === 'unknown')
      if (unsure && patientUntil === undefined) {
        patientUntil = Date.now() + RECONCILE_WITHIN_MS
        note('· The outcome is unclear, so it is being looked up. Nothing is sent again.')
      }
      const sleeping = wait && run.wakeAt && run.requests.length === 0
      if (!sleeping && !(unsure && wakeAt < (patientUntil as number))) return run
    }
    // A run that another process drives is watched, and taken over if that process dies.
    await pause(run.status === 'running' ? POLL_MS : Math.min(Math.max(wakeAt - Date.now(), 10), 5000))
    if (!signal.aborted) await resume()
  }
}

/** The `seq` of a run's last stored event. */
export async function lastSeq(runtime: Runtime, { id, user }: Pick<Run, 'id' | 'user'>): Promise<number> {
  let seq = 0
  for await (const event of runtime.events(id, { user, follow: false })) seq = event.seq
  return seq
}
