import { CapstanError } from '../../errors/capstan-error.ts'
import { NOTICES, type Notice } from '../../journal/notice.ts'
import type { Header } from '../../journal/state.ts'
import { lengthOf } from '../../store/length-of.ts'
import { watchRisk } from '../freeze.ts'
import type { Host } from '../host.ts'
import { pageOfNotices } from '../notices/read-notices.ts'
import { fire } from '../schedule/fire.ts'
import { timetablesOf } from '../schedule/list-schedules.ts'
import type { Timetable } from '../schedule/timetable.ts'

/** A schedule's record is read at least this often, in case the clock has been set back. */
const MAX_SLEEP_MS = 3_600_000
const WATCH_EVERY_MS = 60_000

type Job = Timetable | 'risk'

/** What a worker does beside driving runs. Nothing here rejects: failures go to `onError`. */
export interface Upkeep {
  /** Journals the firings that are due. */
  fire(onError: (error: unknown) => void): Promise<Header[]>
  /** Records fills and measures the limits on loss, if that is due. Several workers may do so at once. */
  watchRisk(onError: (error: unknown) => void): Promise<void>
}

export function createUpkeep(host: Host, user: string | undefined): Upkeep {
  const { clock } = host.services
  const rests = new Map<Job, { from: number; until: number }>()
  const busy = new Set<Job>()

  /** `work` resolves to when it is next due. */
  async function ifDue(job: Job, work: (now: number) => Promise<number>): Promise<void> {
    const now = clock.now()
    const rest = rests.get(job)
    if (busy.has(job) || (rest && now > rest.from - MAX_SLEEP_MS && now < rest.until)) return
    busy.add(job)
    try {
      rests.set(job, { from: now, until: await work(now) })
    } finally {
      busy.delete(job)
    }
  }

  return {
    async fire(onError) {
      const headers: Header[] = []
      const fireOne = (timetable: Timetable): Promise<void> =>
        ifDue(timetable, async () => {
          const { nextAt, started } = await fire(host, timetable)
          if (started) headers.push(started)
          return nextAt
        }).catch(onError)
      await Promise.all(timetablesOf(host, user).map(fireOne))
      return headers
    },
    watchRisk: (onError) =>
      ifDue('risk', async (now) => {
        await watchRisk(host, user).catch(onError)
        return now + WATCH_EVERY_MS
      }),
  }
}

const isRoutine = ({ type }: Notice): boolean => type.startsWith('request.') || type === 'action.settled'

/** Returns what passes each new notice of trouble to `onError`, for a runtime with no notifier. Its first call marks the start. */
export function createTroubleLog(
  host: Host,
  user: string | undefined,
): (isWanted?: (notice: Notice) => boolean) => Promise<void> {
  const { store, onError } = host.services
  let seq: number | undefined
  return async (isWanted = () => true) => {
    if (!host.notifiers.isEmpty) return
    seq ??= await lengthOf(store, NOTICES)
    for (let page = await pageOfNotices(store, seq); page.length > 0; page = await pageOfNotices(store, seq)) {
      for (const notice of page) {
        if (notice.seq <= seq) continue
        seq = notice.seq
        const isOurs = host.ownership.isOurs(notice) && (user === undefined || notice.user === user)
        if (isOurs && !isRoutine(notice) && isWanted(notice))
          onError(new CapstanError('NEEDS_ATTENTION', notice.summary))
      }
    }
  }
}
