import { CapstanError, inertText, redact } from '@capstan/core'
import { withoutCredentials } from './credentials.ts'

/** What an exchange's row says about keys. */
interface KeyWays {
  badKey?: RegExp
  regions?: string[]
}

/** Whether an error is of a ccxt class or one beneath it. Names are compared, as the user's ccxt may not be ours. */
export function isKind(error: unknown, ...names: string[]): boolean {
  for (let link = error; link instanceof Error; link = Object.getPrototypeOf(link)) {
    if (names.includes(link.constructor.name)) return true
  }
  return false
}

/** What ccxt said, as one short line with no URL path or query: those can hold a signature. */
export function detailOf(error: unknown, exchange: object): string {
  const said = error instanceof Error ? error.message : String(error)
  const text = redact(withoutCredentials(exchange, said)).slice(0, 2000)
  return inertText(text.replace(/\w+:\/\/(?:[^\s/@]*@)?([^\s/?]+)\S*/g, '$1').replace(/<[^>]*>/g, ' '), 240)
}

const BLOCKED = /\S 451 |restricted location|from your (country|region)/i

const STALE_STAMP = /timestamp(?!")|recv_?window|expTime|REQUEST_EXPIRED/i
const textOf = (error: unknown): string => (error instanceof Error ? error.message : '')

const isAboutTime = (error: unknown): boolean =>
  isKind(error, 'InvalidNonce', 'ExchangeError') && STALE_STAMP.test(detailOf(error, {}))

const isAboutKey = (error: unknown, { badKey }: KeyWays): boolean =>
  !isAboutTime(error) && (isKind(error, 'AuthenticationError') || badKey?.test(textOf(error)) === true)

/** Whether a wrong clock could explain a failure. Some exchanges report one as a bad key. */
export const mayBeDrift = (error: unknown): boolean => isAboutTime(error) || isKind(error, 'AuthenticationError')

/** What to do about a failure that is the key's or the clock's. */
export function remedyFor(error: unknown, venue: KeyWays): string | undefined {
  if (isAboutTime(error)) return "Try again, and have this machine's clock set by the network."
  if (isKind(error, 'InvalidNonce')) return 'Give each program that uses this exchange an API key of its own.'
  if (!isAboutKey(error, venue)) return undefined
  const regional = venue.regions ? ` An account of another region is reached as ${venue.regions.join(' or ')}.` : ''
  return `Check the key, its secret, its rights and the addresses that may use it.${regional}`
}

/** An error from ccxt as one of ours. Only outages and rate limits are marked for retry. */
export function explainFailure(
  { name, venue, exchange }: { name: string; venue: KeyWays; exchange: object },
  error: unknown,
  retryAfterMs?: number,
): CapstanError {
  if (error instanceof CapstanError) return error
  const detail = detailOf(error, exchange)
  const cause = Object.assign(new Error(detail), { name: error instanceof Error ? error.name : 'Error' })
  const explain = (code: string, what: string, hint: string, retry = {}): CapstanError =>
    new CapstanError(code, `${name} ${what} (${detail}).`, { hint, cause, ...retry })

  if (isKind(error, 'RestrictedLocation') || BLOCKED.test(textOf(error))) {
    return explain('REGION_BLOCKED', 'does not serve this region', 'Use another exchange.')
  }
  const remedy = remedyFor(error, venue)
  if (remedy && isAboutKey(error, venue)) return explain('EXCHANGE_AUTH', 'refused the API key', remedy)
  if (remedy) return explain('EXCHANGE_ERROR', "refused the request's time", remedy, { retryable: true })
  if (isKind(error, 'RateLimitExceeded', 'DDoSProtection')) {
    return explain('RATE_LIMITED', 'asked us to slow down', 'Try again shortly.', { retryable: true, retryAfterMs })
  }
  if (isKind(error, 'BadSymbol')) {
    return explain('UNKNOWN_SYMBOL', 'does not know this market', 'Search its markets for the right symbol.')
  }
  if (isKind(error, 'NotSupported')) return explain('NOT_SUPPORTED', 'does not offer this', 'Use another exchange.')
  if (isKind(error, 'BadRequest', 'ArgumentsRequired', 'InvalidOrder', 'InsufficientFunds', 'OperationRejected')) {
    return explain('EXCHANGE_ERROR', 'refused the request', 'Correct what it names.')
  }
  const what = isKind(error, 'NetworkError') ? 'could not be reached' : 'gave no usable reply'
  return explain('EXCHANGE_UNAVAILABLE', what, 'Check the network, or use another exchange.', { retryable: true })
}
