import type { Spend } from '../money/action.ts'
import { type Decimal, decimal, least, sum } from '../money/decimal.ts'
import type { Asset, Purpose } from '../money/position.ts'
import { sameName } from '../money/tally.ts'
import { type Correction, isCorrection, type LedgerRecord, type StoredEntry } from './entry.ts'

/** Shares of a cost are cut here. Whatever is cut stays in the position, so a closed one adds up exactly. */
const USD_PLACES = 18

/** One position, as the fold keeps it. */
export interface Held extends Asset {
  venue: string
  account: string
  amount: string
  /** Of the whole amount. */
  costUsd: string
  realisedUsd: string
  /** For one unit, when it last moved. */
  lastUsd: string
  /** The action that bought it, which is asked for its price. */
  tool?: string
  aliases?: string[]
  /** Oldest first. Together they never have more left than `amount`. */
  brackets: { key: string; left: string; approved: boolean }[]
  /** Trades that did not say what they moved. */
  doubts: string[]
}

/** What a ledger says is held, as plain data. Only `movePositions` changes it. */
export interface Positions {
  held: Map<string, Held>
  /** Dollars taken out, less dollars put in. With the value of what is held, it is the profit. */
  flowUsd: string
  /** When a position first moved. */
  since?: number
  /** What has been applied of each open or unconfirmed action. `isAdopted` says that a person has counted it since. */
  applied: Map<string, Pick<StoredEntry, 'spent' | 'received'> & { isAdopted?: true }>
  /** Actions that were done before actions had purposes, and have yet to be restated. */
  unstated: Map<string, StoredEntry>
  /** Accounts with earlier trades that could not be restated. */
  gaps: Map<string, { venue: string; account: string; count: number }>
}

type Place = { venue?: string; account: string }
type Trade = Extract<Purpose, { gets: Asset }>

export const noPositions = (): Positions => ({
  held: new Map(),
  flowUsd: '0',
  applied: new Map(),
  unstated: new Map(),
  gaps: new Map(),
})

/** The case of a hex address is only a checksum. In other encodings it tells addresses apart. */
export const assetKey = ({ asset, address }: Asset): string =>
  address === undefined ? asset.toUpperCase() : /^0x/i.test(address) ? address.toLowerCase() : address

export const accountKey = ({ venue = '', account }: Place): string => JSON.stringify([venue, account])
export const positionKey = (place: Place, asset: Asset): string => accountKey(place) + assetKey(asset)

/** Applies the record that is next in the ledger. */
export function movePositions(positions: Positions, record: LedgerRecord): void {
  if (isCorrection(record)) correct(positions, record)
  else apply(positions, record)
}

function apply(positions: Positions, record: StoredEntry): void {
  const { key, status, purpose, scope } = record
  positions.unstated.delete(key)
  if (record.untraceable) noteGap(positions, scope)
  if (status === 'done' && record.identity === undefined && record.spend.length > 0) positions.unstated.set(key, record)

  const before = positions.applied.get(key)
  const tookPlace = status === 'done' || status === 'open'
  if (tookPlace && !before) takeOver(positions, record)
  if (status === 'done' && (purpose?.kind === 'transfer' || purpose?.kind === 'repay'))
    transfer(positions, record, purpose.gives)
  if (tookPlace && purpose && 'gets' in purpose && !before?.isAdopted) trade(positions, record, purpose)
  if (status !== 'open' && !record.unconfirmed) positions.applied.delete(key)
  else
    positions.applied.set(key, { spent: record.spent ?? before?.spent, received: record.received ?? before?.received })
}

function noteGap({ gaps }: Positions, { venue = '', account }: Place): void {
  const key = accountKey({ venue, account })
  gaps.set(key, { venue, account, count: (gaps.get(key)?.count ?? 0) + 1 })
}

function open(positions: Positions, { venue = '', account }: Place, { asset, address }: Asset, at: number): Held {
  const key = positionKey({ venue, account }, { asset, address })
  const zero = { amount: '0', costUsd: '0', realisedUsd: '0', lastUsd: '0', brackets: [], doubts: [] }
  const held = positions.held.get(key) ?? { venue, account, asset, ...(address && { address }), ...zero }
  positions.held.set(key, held)
  positions.since ??= at
  return held
}

/** Ends the brackets that an action names, and opens its own if it protects what is already held. */
function takeOver(positions: Positions, { key, scope, purpose, replaces = [], opens }: StoredEntry): void {
  let approved = opens?.approved ?? false
  for (const held of replaces.length > 0 ? positions.held.values() : []) {
    if (accountKey(held) !== accountKey(scope)) continue
    approved ||= held.brackets.some((bracket) => bracket.approved && replaces.includes(bracket.key))
    held.brackets = held.brackets.filter((bracket) => !replaces.includes(bracket.key))
  }
  if (!opens || (purpose?.kind !== 'stop' && purpose?.kind !== 'exit')) return
  const held = positions.held.get(positionKey(scope, purpose.gives))
  if (!held) return
  held.brackets.push({ key, left: purpose.gives.amount, approved })
  fitBrackets(held)
}

/** How much of an asset is in a list, and its value where every part has one. */
function totalOf(list: readonly Spend[] = [], { asset, dollar }: Asset): { amount: Decimal; usd?: Decimal } {
  const parts = list.filter((part) => sameName(part.asset, asset))
  const amount = sum(parts.map((part) => part.amount))
  if (dollar) return { amount, usd: amount }
  const values = parts.flatMap(({ usd }) => usd ?? [])
  return values.length === parts.length ? { amount, usd: sum(values) } : { amount }
}

/** What an open action has moved of one asset since it was last applied. */
function growthOf(now: Spend[] | undefined, before: Spend[] | undefined, asset: Asset): ReturnType<typeof totalOf> {
  if (!before?.length) return totalOf(now, asset)
  const [later, earlier] = [totalOf(now ?? before, asset), totalOf(before, asset)]
  const amount = later.amount.minus(earlier.amount)
  if (!later.usd || !earlier.usd) return { amount }
  if (asset.dollar || later.amount.isZero()) return { amount, usd: later.usd.minus(earlier.usd) }
  // The quote's own price moves between fills, and earlier ones keep the value that they had.
  const usd = later.usd.minus(earlier.usd)
  return { amount, usd: usd.isNegative() && amount.gt(0) ? shareOf(later.usd, amount, later.amount) : usd }
}

const shareOf = (usd: Decimal, part: Decimal, whole: Decimal): Decimal =>
  part.eq(whole) ? usd : usd.times(part).div(whole).toDecimalPlaces(USD_PLACES)

function trade(positions: Positions, entry: StoredEntry, { gives, gets }: Trade): void {
  const { key, scope, at, spent, received } = entry
  const before = positions.applied.get(key)
  const given = growthOf(spent, before?.spent, gives)
  const got = growthOf(received, before?.received, gets)
  const feeAssets = new Set(spent?.map(({ asset }) => asset).filter((asset) => !sameName(asset, gives.asset)))
  const fees = [...feeAssets].map((asset) => ({ asset, ...growthOf(spent, before?.spent, { asset }) }))
  const feesUsd = sum(fees.flatMap(({ usd }) => usd ?? []))

  const source = gives.dollar ? undefined : positions.held.get(positionKey(scope, gives))
  const isSilent = entry.status === 'done' && !received && (entry.unconfirmed || given.amount.gt(0))
  const known = gets.dollar && received ? got.usd : (given.usd ?? (received && got.usd))
  // Between two assets with no price, the cost is carried over.
  const valueUsd = known ?? (source ? costOf(source, given.amount) : decimal(0))
  const isUnpriced = !known && !source && got.amount.gt(0)

  if (source) {
    const sold = dispose(positions, source, given.amount, gets.dollar ? valueUsd.minus(feesUsd) : valueUsd)
    const own = source.brackets.find((bracket) => bracket.key === (entry.leg ?? key))
    if (own) own.left = `${decimal(own.left).minus(least(own.left, sold))}`
    doubt(source, key, isSilent)
    fitBrackets(source, entry.sells)
  }
  const isKnown = positions.held.has(positionKey(scope, gets))
  if (!gets.dollar && (isKnown || isSilent || got.amount.gt(0))) {
    const target = open(positions, scope, gets, at)
    if (received) acquire(positions, target, got.amount, valueUsd.plus(feesUsd))
    target.tool = entry.tool
    target.aliases = entry.aliases?.[gets.asset]
    if (entry.opens) enlarge(target, entry, got.amount)
    doubt(target, key, isSilent || isUnpriced)
  }
  for (const { asset, amount, usd } of fees) {
    const payer = positions.held.get(positionKey(scope, { asset }))
    if (!payer) continue
    dispose(positions, payer, amount, usd ?? costOf(payer, amount))
    fitBrackets(payer)
  }
}

function doubt(held: Held, key: string, isInDoubt: boolean): void {
  held.doubts = [...held.doubts.filter((each) => each !== key), ...(isInDoubt ? [key] : [])]
}

function costOf({ amount, costUsd }: Held, part: Decimal): Decimal {
  return amount === '0' ? decimal(0) : shareOf(decimal(costUsd), least(part, amount), decimal(amount))
}

function acquire(positions: Positions, held: Held, amount: Decimal, costUsd: Decimal): void {
  // A fee that is reported late takes back a little of what had arrived.
  held.amount = `${amount.plus(held.amount).clamp(0, Infinity)}`
  held.costUsd = `${costUsd.plus(held.costUsd)}`
  if (amount.gt(0)) held.lastUsd = `${costUsd.div(amount)}`
  addFlow(positions, costUsd.negated())
  fitBrackets(held)
}

/** Takes up to `amount` out of a position for its share of `proceedsUsd`. Gives how much that was. */
function dispose(positions: Positions, held: Held, amount: Decimal, proceedsUsd: Decimal): Decimal {
  const sold = least(amount, held.amount).clamp(0, Infinity)
  if (sold.isZero() && !amount.isZero()) return sold
  const proceeds = shareOf(proceedsUsd, sold, amount)
  held.realisedUsd = `${proceeds.minus(remove(held, sold)).plus(held.realisedUsd)}`
  if (sold.gt(0)) held.lastUsd = `${proceeds.div(sold).abs()}`
  addFlow(positions, proceeds)
  return sold
}

/** Gives the cost of what was removed. */
function remove(held: Held, amount: Decimal): Decimal {
  const cost = costOf(held, amount)
  held.amount = `${decimal(held.amount).minus(amount)}`
  held.costUsd = `${decimal(held.costUsd).minus(cost)}`
  return cost
}

function addFlow(positions: Positions, usd: Decimal): void {
  positions.flowUsd = `${usd.plus(positions.flowUsd)}`
}

function enlarge(held: Held, { key, opens }: StoredEntry, amount: Decimal): void {
  const own = held.brackets.find((bracket) => bracket.key === key)
  if (own) own.left = `${amount.plus(own.left)}`
  else held.brackets.push({ key, left: `${amount}`, approved: opens?.approved ?? false })
  fitBrackets(held)
}

/** What has left a position is taken from the brackets in `first`, and then from the oldest. An empty one is over. */
function fitBrackets(held: Held, first: readonly string[] = []): void {
  let room = decimal(held.amount)
  for (const bracket of held.brackets.toReversed().sort((a, b) => rank(b.key, first) - rank(a.key, first))) {
    bracket.left = `${least(bracket.left, room)}`
    room = room.minus(bracket.left)
  }
  held.brackets = held.brackets.filter(({ left }) => decimal(left).gt(0))
}

const rank = (key: string, first: readonly string[]): number =>
  first.includes(key) ? first.indexOf(key) : first.length

/** What leaves takes its cost and its value with it, so it is neither profit nor loss. */
function transfer(positions: Positions, { scope, spent }: StoredEntry, gives: Asset): void {
  const held = positions.held.get(positionKey(scope, gives))
  if (!held) return
  const { amount, usd } = totalOf(spent, gives)
  const left = least(amount, held.amount)
  if (left.isZero()) return
  addFlow(positions, usd ? shareOf(usd, left, amount) : left.times(held.lastUsd))
  remove(held, left)
  fitBrackets(held)
}

function correct(positions: Positions, correction: Correction): void {
  const { type, asset, at, amount, averageCostUsd, priceUsd } = correction
  const held = open(positions, correction, asset, at)
  const gone = decimal(held.amount).minus(amount)
  const isWrittenOff = type === 'adopted' && amount === '0' && priceUsd === undefined
  const price = isWrittenOff ? '0' : (priceUsd ?? averageCostUsd ?? held.lastUsd)
  addFlow(positions, gone.times(price))
  held.lastUsd = price
  if (type === 'shrunk') remove(held, gone)
  else {
    for (const key of held.doubts) {
      const unconfirmed = positions.applied.get(key)
      if (unconfirmed && !unconfirmed.received) unconfirmed.isAdopted = true
    }
    if (isWrittenOff) held.realisedUsd = `${decimal(held.realisedUsd).minus(held.costUsd)}`
    Object.assign(held, { amount, costUsd: `${decimal(amount).times(averageCostUsd ?? 0)}`, doubts: [] })
    positions.gaps.delete(accountKey(correction))
  }
  fitBrackets(held)
}
