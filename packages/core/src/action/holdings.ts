import type { StoredEntry } from '../ledger/entry.ts'
import { toHolding } from '../ledger/holdings.ts'
import type { Book } from '../ledger/ledger.ts'
import type { Asset, Holding, HoldingQuery } from '../money/position.ts'
import { sameName } from '../money/tally.ts'
import type { Services } from '../task/services.ts'
import { review } from './measure.ts'
import { restate } from './restate.ts'
import { trackOpen } from './track.ts'

/** Looks open actions up. Profit is measured after a fill, so that a loss is dated when it was found. */
export async function refresh(
  services: Services,
  book: Book,
  tracking: Parameters<typeof trackOpen>[2],
): Promise<void> {
  if (await trackOpen(services, book, tracking)) await review(services, book).catch(services.onError)
}

/** A ledger's positions with what rests against them. It reads no price. */
export async function holdings(services: Services, book: Book, query: HoldingQuery): Promise<Holding[]> {
  const { venue, account, asset } = query
  const isThere = (place: { venue?: string; account: string }): boolean =>
    (venue === undefined || place.venue === venue) && (account === undefined || place.account === account)
  const isAsked = (each: Asset): boolean =>
    asset === undefined || sameName(each.asset, asset) || sameName(each.address ?? '', asset)
  const movesIt = ({ scope, purpose }: StoredEntry): boolean =>
    isThere(scope) && !!purpose && 'gets' in purpose && (isAsked(purpose.gives) || isAsked(purpose.gets))

  if (query.refresh) await refresh(services, book, { maxAgeMs: 0, only: movesIt })
  await restate(services, book)
  const accounts = await book.read(await services.now())
  const asked = [...accounts.positions.held.values()].filter((held) => isThere(held) && isAsked(held))
  return asked.map((held) => toHolding(accounts, held))
}
