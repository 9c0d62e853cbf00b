import type { StoredEntry } from '../ledger/entry.ts'
import { epochOf, freezeOf, freezing } from '../ledger/freezes.ts'
import { underWay, yetToGive } from '../ledger/holdings.ts'
import type { Accounts, Book } from '../ledger/ledger.ts'
import { toPrice, unseenLoss } from '../ledger/resting-limits.ts'
import { decimal } from '../money/decimal.ts'
import { overDrawdown } from '../money/loss-limits.ts'
import type { Budget, Ledger, LedgerEntry, Risk } from '../money/policy.ts'
import { addUp, DAY_MS, feesOf, TOTALS, type Totals, tally } from '../money/tally.ts'
import type { Services } from '../task/services.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import { appraise, type Quote } from './appraise.ts'

export const POLICY_TIMEOUT_MS = 30_000

/** A position with no price that was worth less than this holds nothing up. */
const DUST_USD = 1

/** Gives a function that measures a ledger's risk. It reads prices once, and again only for a position that is new. */
export function measuring(services: Services, book: Book): () => Promise<Risk> {
  let quotes = new Map<string, Quote>()
  const asked = new Set<string>()
  return async () => {
    const accounts = await book.read(await services.now())
    const fresh = [...toPrice(accounts).keys()].filter((key) => !asked.has(key))
    for (const key of fresh) asked.add(key)
    if (fresh.length > 0) quotes = await appraise(services, book)
    return measure(services, book, quotes)
  }
}

async function measure(services: Services, book: Book, quotes: ReadonlyMap<string, Quote>): Promise<Risk> {
  const epoch = epochOf(await services.freezes(), book.user, book.mode)
  const at = await services.now()
  const accounts = await book.read(at)
  const { positions } = accounts
  const exposure = underWay(accounts).flatMap(onOrder)
  let profit = decimal(positions.flowUsd).minus(unseenLoss(accounts, (key) => quotes.get(key)?.priceUsd))
  let unpriced: string | undefined
  for (const [key, { asset, venue, amount, lastUsd, aliases }] of positions.held) {
    if (amount === '0') continue
    const isDust = decimal(amount).times(lastUsd).lt(DUST_USD)
    const price = quotes.get(key)?.priceUsd ?? (isDust ? lastUsd : undefined)
    const usd = price && decimal(amount).times(price).toDecimalPlaces(18)
    exposure.push({ asset, amount, aliases, ...(usd && { usd: `${usd}` }) })
    if (usd) profit = profit.plus(usd)
    else unpriced ??= `The position in ${asset} on ${venue}`
  }
  if (unpriced) return { unpriced, lossTodayUsd: '0', drawdownUsd: '0', exposure }
  const isFirstDay = (positions.since ?? at) > at - DAY_MS
  return { ...(await book.marks.record({ at, profitUsd: `${profit}`, epoch, isFirstDay })), exposure }
}

/** What an order has yet to buy, valued at what it would pay. */
function onOrder(entry: StoredEntry): Risk['exposure'] {
  const { purpose, spend } = entry
  if (!purpose || !('gets' in purpose) || purpose.gets.dollar) return []
  const left = yetToGive(entry)
  if (left.isZero()) return []
  const { total, unpriced } = tally(spend, {})
  const traded = total.minus(tally(feesOf(spend, purpose), {}).total)
  const usd = traded.times(left).div(purpose.gives.amount).toDecimalPlaces(18)
  const { asset } = purpose.gets
  return [{ asset, aliases: entry.aliases?.[asset], amount: `${left}`, ...(!unpriced && { usd: `${usd}` }) }]
}

/** A ledger as a policy sees it. `planned` are the earlier actions of a batch, as if they had spent their worst case. */
export function toLedger(
  { window }: Accounts,
  { now, risk, planned = [] }: { now: number; risk: () => Promise<Risk>; planned?: readonly StoredEntry[] },
): Ledger {
  const [own, more] = [window.totals(), addUp({ now, entries: planned })]
  const totals: Totals = {
    spent: [...own.spent, ...more.spent],
    actions: own.actions + more.actions,
    aliases: { ...more.aliases, ...own.aliases },
  }
  let entries: LedgerEntry[] | undefined
  const ledger: Ledger = {
    now,
    get entries() {
      entries ??= [...window.entries.values(), ...planned]
      return entries
    },
    async risk() {
      const measured = await risk()
      return { ...measured, exposure: [...measured.exposure, ...planned.flatMap(onOrder)] }
    },
  }
  return Object.defineProperty(ledger, TOTALS, { value: totals })
}

/** Where a ledger stands against the policy's limits. A drawdown that has reached its limit freezes trading here. */
export async function review(services: Services, book: Book): Promise<Budget[]> {
  const { policy, clock, store } = services
  const { user, mode } = book
  if (!policy?.budgets) return []
  const now = await services.now()
  const ledger = toLedger(await book.read(now), { now, risk: measuring(services, book) })
  const epoch = epochOf(await services.freezes(), user, mode)
  const limit = { timeoutMs: POLICY_TIMEOUT_MS, name: 'The policy', clock }
  const budgets = (await withTimeout(() => policy.budgets?.({ user, ledger }), limit)) ?? []
  const reason = overDrawdown(budgets)
  if (!reason) return budgets
  const freezes = await services.freezes()
  // An unfreeze since the measurement has reset the peak.
  if (!freezeOf(freezes, user, mode) && epochOf(freezes, user, mode) === epoch) {
    await store.commit({ appends: freezing({ type: 'frozen', user, mode, reason, at: now }), sync: true })
  }
  return budgets
}
