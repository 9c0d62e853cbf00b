import { type Decimal, decimal, least } from '../money/decimal.ts'
import type { Asset } from '../money/position.ts'
import { sideOf, underWay, yetToGive } from './holdings.ts'
import type { Accounts } from './ledger.ts'
import { type Held, positionKey } from './positions.ts'

/** An asset on an account, and the action that is asked for its price. */
export type Priceable = Pick<Held, 'venue' | 'account' | 'asset' | 'address' | 'tool'>

function restingLimits(accounts: Accounts) {
  return underWay(accounts).flatMap((entry) => {
    const { status, purpose } = entry
    return status === 'open' && purpose && 'gets' in purpose && purpose.rate
      ? { entry, gives: purpose.gives, gets: purpose.gets, rate: purpose.rate }
      : []
  })
}

/** What must be priced to measure the profit, by position key: what is held, and what a resting limit order buys. */
export function toPrice(accounts: Accounts): Map<string, Priceable> {
  const wanted = new Map<string, Priceable>([...accounts.positions.held].filter(([, { amount }]) => amount !== '0'))
  for (const { entry, gets } of restingLimits(accounts)) {
    const key = sideOf(entry, 'gets')
    const { venue = '', account } = entry.scope
    if (key !== undefined && !wanted.has(key)) wanted.set(key, { ...gets, venue, account, tool: entry.tool })
  }
  return wanted
}

/**
 * A limit order that the market has passed has filled, though it may not have been looked up yet. This is how much less
 * such orders got than they gave, at the present prices. It spares looking up a whole grid before each entry.
 */
export function unseenLoss(accounts: Accounts, priceOf: (key: string) => string | undefined): Decimal {
  const unsold = new Map<string, Decimal>()
  let loss = decimal(0)
  for (const { entry, gives, gets, rate } of restingLimits(accounts)) {
    const usd = (asset: Asset): string | undefined => (asset.dollar ? '1' : priceOf(positionKey(entry.scope, asset)))
    const [givenUsd, gotUsd] = [usd(gives), usd(gets)]
    if (givenUsd === undefined || gotUsd === undefined) continue
    const lossPerUnit = decimal(givenUsd).minus(decimal(rate).times(gotUsd))
    if (lossPerUnit.lte(0)) continue
    let amount = yetToGive(entry)
    const position = sideOf(entry, 'gives')
    // Coins beyond the position are no part of the profit.
    if (position !== undefined) {
      const held = unsold.get(position) ?? decimal(accounts.positions.held.get(position)?.amount ?? 0)
      amount = least(amount, held)
      unsold.set(position, held.minus(amount))
    }
    loss = loss.plus(lossPerUnit.times(amount))
  }
  return loss.toDecimalPlaces(18)
}
