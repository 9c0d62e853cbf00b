import { inertText } from '@capstan/core'
import type { Balances } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { Balance, Elsewhere } from '../trading/account.ts'
import { toDecimal, toPositive } from '../value/decimal.ts'

const rowsOf = (balances: Balances) =>
  Object.keys(balances.total ?? {}).map((name) => ({ ...balances[name], name: inertText(name, 40) }))

const add = (figure: unknown, earlier = '0'): string | undefined => toDecimal(figure)?.plus(earlier).toString()

/** The trading account's balances, each asset under one name, and what it lists that cannot be traded. */
export async function readBalances(client: Client): Promise<{ balances: Balance[]; held: Elsewhere['holdings'] }> {
  const { holding, balanceParams } = client.venue
  const markets = await client.markets()
  const isListed = (asset: string): boolean => markets.some(({ base, quote }) => base === asset || quote === asset)
  const balances = new Map<string, Balance>()
  const held: Elsewhere['holdings'] = []
  for (const { name, free, total } of rowsOf(await client.request((api) => api.fetchBalance({ ...balanceParams })))) {
    const { asset, place } = holding?.(name, isListed) ?? { asset: name }
    const earlier = balances.get(asset)
    if (!place) balances.set(asset, { asset, free: add(free, earlier?.free), total: add(total, earlier?.total) })
    else if (toPositive(total)) held.push({ asset, total: `${toPositive(total)}`, place })
  }
  return { balances: [...balances.values()], held }
}

/** What the user has on the exchange outside the account that trades. */
export async function readElsewhere(client: Client, held: Elsewhere['holdings']): Promise<Elsewhere> {
  const { name, exchange, venue, simulated } = client
  if (simulated || !venue.hasFunding?.(exchange)) return { holdings: held }
  try {
    const rows = rowsOf(await client.request((api) => api.fetchBalance({ type: 'funding' })))
    const funding = rows.flatMap(({ name: asset, total }) =>
      toPositive(total) ? { asset, total: `${toPositive(total)}`, place: 'funding' } : [],
    )
    return { holdings: [...held, ...funding] }
  } catch {
    return { holdings: held, note: `The funding account on ${name} could not be read, and a deposit may be there.` }
  }
}
