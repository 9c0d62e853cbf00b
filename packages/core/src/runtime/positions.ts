import { appraiseOn, valuePositions } from '../action/appraise.ts'
import { restate } from '../action/restate.ts'
import { trackOpen } from '../action/track.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { checkName, isName } from '../journal/names.ts'
import type { Correction } from '../ledger/entry.ts'
import { toPosition } from '../ledger/holdings.ts'
import type { Accounts, Book } from '../ledger/ledger.ts'
import { assetKey, type Held, positionKey } from '../ledger/positions.ts'
import { MODES, type Mode } from '../money/action.ts'
import { decimal, isPlainDecimal } from '../money/decimal.ts'
import type { Adoption, Appraisal, Asset, Position } from '../money/position.ts'
import { sameName } from '../money/tally.ts'
import { refuseSealed } from '../store/seal.ts'
import { encode } from '../value/codec.ts'
import type { Host } from './host.ts'

const invalid = (problem: string, hint: string): CapstanError => new CapstanError('INVALID_POSITION', problem, { hint })

export function checkMode(mode: Mode): void {
  if (MODES.includes(mode)) return
  const problem = mode === undefined ? 'A mode is needed.' : `There is no mode "${String(mode).slice(0, 100)}".`
  throw new CapstanError('INVALID_OPTION', problem, { hint: `Use one of ${MODES.join(', ')}.` })
}

export function bookOf({ services }: Host, { user, mode }: { user?: string; mode: Mode }): Book {
  checkName('user', user)
  checkMode(mode)
  return services.ledgers(user, mode)
}

export async function positions(host: Host, options: { user?: string; mode: Mode }): Promise<Position[]> {
  checkOptions(options ?? {}, ['user', 'mode'], { of: 'positions' })
  return valuePositions(host.services, bookOf(host, options ?? {}))
}

export async function adopt(host: Host, adoption: Adoption): Promise<Position> {
  const { services } = host
  checkAdoption(adoption ?? {})
  const book = bookOf(host, adoption)
  await refuseSealed(services.store)
  await trackOpen(services, book, { maxAgeMs: 0 })
  await restate(services, book)
  const at = await services.now()
  const { balance, isInUse, ...found } = await identify(host, book, await book.read(at), adoption)
  const amount = `${decimal(adoption.amount)}`
  if (balance !== undefined && decimal(amount).gt(balance)) {
    const problem = `The account on ${found.venue} holds ${balance} ${found.asset.asset}, which is less than ${amount}.`
    throw invalid(problem, `Adopt at most ${balance}.`)
  }

  const correction: Correction = { type: 'adopted', at, ...found, amount, averageCostUsd: adoption.averageCostUsd }
  const isSameCoins = (held: Held): boolean =>
    held.venue === found.venue && assetKey(held) === assetKey(found.asset) && held.amount === amount
  // A replaced key shows the same coins under another account, where they would be counted twice.
  const moved = [...(await book.read(at)).positions.held.values()]
    .filter((held) => isInUse && held.account !== found.account && amount !== '0' && isSameCoins(held))
    .map(({ account }): Correction => ({ ...correction, type: 'shrunk', account, amount: '0' }))
  await services.store.commit({
    appends: [{ journal: book.key, entries: [...moved, correction].map(encode) }],
    sync: true,
  })
  const { positions: after } = await book.read(at)
  return toPosition(after, after.held.get(positionKey(found, found.asset)) as Held)
}

function checkAdoption(adoption: Adoption): void {
  checkOptions(adoption, ['user', 'mode', 'venue', 'account', 'asset', 'amount', 'averageCostUsd'], { of: 'adopt' })
  const { venue, asset, account = 'any', amount, averageCostUsd } = adoption
  if (![venue, asset, account].every(isName)) {
    throw invalid('A position needs a venue and an asset.', `Give them as text, such as venue: 'kraken', asset: 'BTC'.`)
  }
  if (!isPlainDecimal(amount)) throw invalid('The amount is not a plain decimal.', `Write it as text, such as '0.5'.`)
  if (isPlainDecimal(averageCostUsd) || (averageCostUsd === undefined && decimal(amount).isZero())) return
  throw invalid('averageCostUsd is not a plain decimal.', `Give what one unit cost as text, such as '58000'.`)
}

/** Finds the account, and the toolkit's own name for the asset. */
async function identify({ services }: Host, book: Book, { positions, window }: Accounts, adoption: Adoption) {
  const entries = [...window.entries.values()].filter(({ scope }) => sameName(scope.venue ?? '', adoption.venue))
  const known = [...positions.held.values()].findLast(
    ({ venue, asset, address = '', account }) =>
      sameName(venue, adoption.venue) &&
      account === (adoption.account ?? account) &&
      (sameName(asset, adoption.asset) || sameName(address, adoption.asset)),
  )
  const venue = known?.venue ?? entries.at(-1)?.scope.venue ?? adoption.venue.toLowerCase()
  const asked: Asset = known ? { asset: known.asset, address: known.address } : { asset: adoption.asset }
  const tools = [...new Set([known?.tool ?? [], entries.map(({ tool }) => tool)].flat())]
  const isWriteOff = known !== undefined && decimal(adoption.amount).isZero()
  const appraising = appraiseOn(services, book, { venue, assets: [asked], tools })
  // What is written off may be on a venue that is gone.
  const appraisal = await (isWriteOff ? appraising.catch(() => undefined) : appraising)

  const answer: Appraisal['assets'][number] = appraisal?.assets[0] ?? asked
  const { priceUsd, balance, dollar, ...asset } = answer
  const elsewhere = isWriteOff ? known.account : undefined
  const account = adoption.account ?? elsewhere ?? appraisal?.account ?? known?.account ?? entries.at(-1)?.scope.account
  if (account === undefined) {
    throw invalid(`This runtime has no ${book.mode} account on ${venue}.`, 'Check the venue and the mode.')
  }
  if (dollar)
    throw invalid(`${asset.asset} counts as dollars, so it is never a position.`, 'Adopt what was bought with it.')
  if (appraisal && !known && priceUsd === undefined && balance === undefined) {
    throw invalid(`${venue} has no price or balance for ${asset.asset}.`, 'Check its name, or give its address.')
  }
  const isInUse = appraisal?.account === account
  return { venue, account, asset, priceUsd, isInUse, balance: isInUse ? balance : undefined }
}
