import { CapstanError, toErrorInfo } from '@capstan/core'
import type { Client } from './exchange/client.ts'
import { createExchanges } from './exchange/exchanges.ts'
import { liveAccount } from './live/live-account.ts'
import type { CexToolkitOptions } from './options.ts'
import type { KeyFacts } from './venues/venue.ts'

/** What one check found. Unless it is `ok`, `detail` ends with the remedy. */
export interface ExchangeCheck {
  name: string
  status: 'ok' | 'warning' | 'failed'
  detail: string
}

type Finding = Omit<ExchangeCheck, 'name'>

// Two exchanges tell the time only to the second.
const TOLERATED_DRIFT_MS = 2000
const failure = (error: unknown): Finding => ({ status: 'failed', detail: toErrorInfo(error).message })

async function checkClock({ exchange, clock }: Client): Promise<Finding> {
  if (!exchange.has.fetchTime) return { status: 'ok', detail: 'It does not tell its time.' }
  if (!(await clock.sync(0))) return { status: 'failed', detail: 'Its time could not be read. Check the network.' }
  const driftMs = Math.abs(clock.aheadMs)
  if (driftMs <= TOLERATED_DRIFT_MS) return { status: 'ok', detail: 'This machine is within 2 s of its time.' }
  const drift = `This machine is ${Math.round(driftMs / 1000)} s ${clock.aheadMs > 0 ? 'ahead' : 'behind'}.`
  const remedy =
    'Requests are corrected for that, but candles and schedules are not. Have the clock set by the network.'
  return { status: 'warning', detail: `${drift} ${remedy}` }
}

function checkRights({ mayTrade, mayWithdraw }: KeyFacts, live: boolean): Finding {
  const withdraws = 'The key may withdraw, which Capstan never does. Take that right away on the exchange.'
  if (live && mayTrade === false) {
    const detail = `The key may not trade. Give it the right to spot trading on the exchange.`
    return { status: 'failed', detail: mayWithdraw ? `${detail} ${withdraws}` : detail }
  }
  if (mayWithdraw) return { status: 'warning', detail: withdraws }
  if (mayWithdraw === undefined || mayTrade === undefined) {
    const detail =
      'The key works, but its rights could not be read. See on the exchange that it may trade and not withdraw.'
    return { status: 'warning', detail }
  }
  return { status: 'ok', detail: `The key may ${mayTrade ? 'trade' : 'read'}, and may not withdraw.` }
}

async function checkAccount(client: Client, { kind = 'spot', trouble }: KeyFacts): Promise<Finding> {
  if (trouble) return { status: trouble.status, detail: `${trouble.message} ${trouble.remedy}` }
  const account = liveAccount(client)
  const { stops } = await account.rules()
  const funding = (await account.elsewhere?.())?.holdings.filter(({ place }) => place === 'funding') ?? []
  const parked = funding.map(({ total, asset }) => `${total} ${asset}`).join(', ')
  const warnings = [
    !stops && 'Stops cannot be placed there. Keep a worker running to watch prices, or use another account.',
    parked && `The funding account holds ${parked}. Move what you mean to trade to the trading account.`,
  ].filter(Boolean)
  return { status: warnings.length > 0 ? 'warning' : 'ok', detail: [`Its kind is ${kind}.`, ...warnings].join(' ') }
}

async function checkOne(client: Client, hasKey: boolean, live: boolean): Promise<Record<string, Finding>> {
  const clock = await checkClock(client)
  if (!hasKey) return { clock }
  try {
    await liveAccount(client).balances()
  } catch (error) {
    return { clock, key: failure(error) }
  }
  const { inspectKey } = client.venue
  const facts = inspectKey ? await client.request(inspectKey).catch((): KeyFacts => ({})) : {}
  const key = checkRights(facts, live)
  return live ? { clock, key, account: await checkAccount(client, facts).catch(failure) } : { clock, key }
}

/**
 * Tries each configured exchange without trading: the clock, the key's rights and the account's kind. It never throws.
 *
 * @example
 * const kraken = { apiKey: process.env.KRAKEN_API_KEY, secret: process.env.KRAKEN_SECRET }
 * console.table(await checkExchanges({ exchanges: { kraken }, trading: 'live' }))
 */
export async function checkExchanges(options: CexToolkitOptions, user?: string): Promise<ExchangeCheck[]> {
  if (Object.keys(options.exchanges ?? {}).length === 0) return []
  const live = options.trading === 'live'
  try {
    const exchanges = createExchanges(options.exchanges)
    const check = async ({ name, hasKey }: { name: string; hasKey: boolean }): Promise<ExchangeCheck[]> => {
      try {
        const findings = await checkOne(await exchanges.client(name, user), hasKey, live)
        return Object.entries(findings).map(([what, finding]) => ({ name: `${name} ${what}`, ...finding }))
      } catch (error) {
        return [{ name, ...failure(error) }]
      }
    }
    const listed = await exchanges.list(user)
    const checks = (await Promise.all(listed.map(check))).flat()
    if (!live || listed.some(({ hasKey }) => hasKey)) return checks
    const keyless = new CapstanError('MISSING_KEY', 'No exchange has an API key.', {
      hint: 'Give one, or trade on paper.',
    })
    return [...checks, { name: 'exchanges', ...failure(keyless) }]
  } catch (error) {
    return [{ name: 'exchanges', ...failure(error) }]
  }
}
