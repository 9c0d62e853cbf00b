import { CapstanError } from '../../errors/capstan-error.ts'
import { checkName } from '../../journal/names.ts'
import { NOTICES, type Notice } from '../../journal/notice.ts'
import { lengthOf } from '../../store/length-of.ts'
import type { Store } from '../../store/store.ts'
import { decode } from '../../value/codec.ts'
import type { Host } from '../host.ts'
import type { NoticeFilter } from '../runtime.ts'

const PAGE = 200

/** A page of every project's notices. `seq` counts from 1, so it is also the position of the next. */
export async function pageOfNotices(store: Store, after: number, limit = PAGE): Promise<Notice[]> {
  const { start, entries } = await store.read(NOTICES, { from: after, limit })
  return entries.map((text, index) => ({ ...(decode(text) as Notice), seq: start + index + 1 }))
}

export async function listNotices(host: Host, { user, after, limit = 100 }: NoticeFilter = {}): Promise<Notice[]> {
  const { store } = host.services
  checkName('user', user)
  if (!Number.isSafeInteger(after ?? 0) || (after ?? 0) < 0 || !(limit >= 1)) {
    throw new CapstanError('INVALID_OPTION', "`after` must be a notice's seq or 0, and `limit` at least 1.")
  }
  const isShown = (notice: Notice): boolean =>
    host.ownership.isOurs(notice) && (user === undefined || notice.user === user)
  const found: Notice[] = []
  if (after !== undefined) {
    for (let seq: number | undefined = after; seq !== undefined && found.length < limit; ) {
      const page: Notice[] = await pageOfNotices(store, seq)
      found.push(...page.filter(isShown))
      seq = page[PAGE - 1]?.seq
    }
    return found.slice(0, limit)
  }
  for (let end = await lengthOf(store, NOTICES); end > 0 && found.length < limit; end -= PAGE) {
    const page = (await pageOfNotices(store, Math.max(0, end - PAGE))).filter(({ seq }) => seq <= end)
    if (page.length === 0) break
    found.unshift(...page.filter(isShown))
  }
  return found.slice(-limit)
}
