import { raising } from '../journal/notice.ts'
import type { Correction } from '../ledger/entry.ts'
import { sideOf, toPosition, underWay, unknownPositions, yetToGive } from '../ledger/holdings.ts'
import type { Book } from '../ledger/ledger.ts'
import { positionKey } from '../ledger/positions.ts'
import { type Priceable, toPrice } from '../ledger/resting-limits.ts'
import { decimal, isPlainDecimal, sum } from '../money/decimal.ts'
import type { Appraisal, Asset, Position } from '../money/position.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Services } from '../task/services.ts'
import { contextFor } from '../task/tool-context.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import { encode } from '../value/codec.ts'
import { restate } from './restate.ts'
import { trackToShow } from './track.ts'

const APPRAISAL_TIMEOUT_MS = 20_000

/** What was found out about a position. A balance is known only on the account that this process has. */
export interface Quote {
  priceUsd?: string
  balance?: string
  /** The account that this process has on its venue. */
  account?: string
}

/** Asks the first toolkit that has a venue about some assets there. The tools that are named are tried first. */
export async function appraiseOn(
  services: Services,
  { user, mode }: Book,
  { venue, assets, tools = [] }: { venue: string; assets: readonly Asset[]; tools?: readonly string[] },
): Promise<Appraisal | undefined> {
  const named = tools.flatMap((name) => services.findTool(name, user, mode) ?? [])
  const limit = { timeoutMs: APPRAISAL_TIMEOUT_MS, name: `Pricing positions on ${venue}`, clock: services.clock }
  for (const tool of new Set([...named, ...services.listTools()])) {
    if (tool.kind !== 'action' || !tool.appraise) continue
    const ask = ({ signal }: { signal: AbortSignal }): Promise<Appraisal | undefined> | undefined =>
      asEffect(() => tool.appraise?.({ venue, mode, assets }, contextFor(services, user, signal)))
    const appraisal = await withTimeout(ask, limit)
    if (appraisal) return appraisal
  }
  return undefined
}

/** Prices a ledger's open positions, by their keys, and shrinks any that is larger than its account's balance. */
export async function appraise(services: Services, book: Book): Promise<Map<string, Quote>> {
  const accounts = await book.read(await services.now())
  const { length } = accounts
  const open = toPrice(accounts).values()
  const quotes = new Map<string, Quote>()

  async function quote(all: Priceable[]): Promise<void> {
    const { venue } = all[0] as Priceable
    const assets = all.map(({ asset, address }) => ({ asset, ...(address && { address }) }))
    const appraisal = await appraiseOn(services, book, { venue, assets, tools: all.flatMap(({ tool }) => tool ?? []) })
    for (const [index, held] of all.entries()) {
      const { priceUsd, balance } = appraisal?.assets[index] ?? {}
      quotes.set(positionKey(held, held), {
        account: appraisal?.account,
        ...(isPlainDecimal(priceUsd) && { priceUsd }),
        ...(isPlainDecimal(balance) && appraisal?.account === held.account && { balance }),
      })
    }
  }

  // An exchange and a chain may have one name, and each must be priced by its own toolkit.
  const byAccount = [...Map.groupBy(open, ({ venue, account }) => `${venue}\n${account}`).values()]
  await Promise.all(byAccount.map((group) => quote(group).catch(services.onError)))
  await shrink(services, book, quotes, length)
  return quotes
}

/** It stands only if the ledger is still as long as it was before the balances were read. */
async function shrink(services: Services, book: Book, quotes: Map<string, Quote>, length: number): Promise<void> {
  const at = await services.now()
  const accounts = await book.read(at)
  const shrunk = [...quotes].flatMap(([key, { balance, priceUsd }]) => {
    const held = accounts.positions.held.get(key)
    if (!held || balance === undefined) return []
    // A sale that is under way may have filled since it was last looked up.
    const leaving = underWay(accounts)
      .filter((entry) => sideOf(entry, 'gives') === key)
      .map(yetToGive)
    const most = sum([balance, ...leaving])
    if (most.gte(held.amount)) return []
    const { venue, account, asset, address } = held
    const correction: Correction = {
      type: 'shrunk',
      at,
      venue,
      account,
      asset: { asset, address },
      amount: `${most}`,
      priceUsd,
    }
    const summary = `The position in ${asset} on ${venue} shrank from ${held.amount} to ${most}: the account holds no more.`
    const { user, mode } = book
    return { correction, notice: { type: 'position.shrunk', venue, asset, summary, at, user, mode } as const }
  })
  if (shrunk.length === 0) return
  const entries = shrunk.map(({ correction }) => encode(correction))
  const notices = raising(...shrunk.map(({ notice }) => notice))
  await services.store.commit({ appends: [{ journal: book.key, at: length, entries }, notices], sync: true })
}

/** A ledger's positions, with their values. */
export async function valuePositions(services: Services, book: Book): Promise<Position[]> {
  await trackToShow(services, book, 0)
  await restate(services, book)
  const quotes = await appraise(services, book)
  const { positions } = await book.read(await services.now())
  const valued = [...positions.held].map(([key, held]): Position => {
    const position = toPosition(positions, held)
    const { priceUsd = held.amount === '0' ? '0' : undefined, account = held.account } = quotes.get(key) ?? {}
    if (account !== held.account) {
      position.partial ??= `It is on another account than the one in use. If the key was replaced, adopt ${held.amount}.`
    }
    if (priceUsd === undefined) return position
    const value = decimal(held.amount).times(priceUsd)
    return { ...position, valueUsd: `${value}`, unrealisedUsd: `${value.minus(held.costUsd)}` }
  })
  return [...valued, ...unknownPositions(positions)]
}
