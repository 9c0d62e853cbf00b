import { NOTICES, type Notice } from '../../journal/notice.ts'
import { readSlot } from '../../store/slot.ts'
import type { Host } from '../host.ts'
import { CURSORS, type Cursor } from './courier.ts'
import { pageOfNotices } from './read-notices.ts'

/** How long a notice outlasts pruning while a notifier owes it, or it is someone else's. */
const SPARED_MS = 30 * 86_400_000

/** Drops the notices up to `cutoff`. They share one journal, so it stops at the first that must stay. */
export async function pruneNotices(
  { services, ownership }: Host,
  cutoff: number,
  user: string | undefined,
): Promise<void> {
  const { store, clock } = services
  let delivered = Infinity
  for (const journal of await store.journals(CURSORS)) {
    const { seq = 0, failed = [] } = (await readSlot<Cursor>(store, journal)).value ?? {}
    delivered = failed.reduce((least, each) => Math.min(least, each - 1), Math.min(delivered, seq))
  }

  function mustStay(notice: Notice): boolean {
    const isOthers = !ownership.isOurs(notice) || (user !== undefined && notice.user !== user)
    const isSpared = (isOthers || notice.seq > delivered) && notice.at > clock.now() - SPARED_MS
    return notice.at > cutoff || isSpared
  }

  for (let before = 0; ; ) {
    const page = await pageOfNotices(store, before)
    const kept = page.findIndex(mustStay)
    const last = kept < 0 ? page.at(-1) : page[kept - 1]
    if (!last) return
    before = last.seq
    await store.commit({ appends: [], trim: { journal: NOTICES, before } })
  }
}
