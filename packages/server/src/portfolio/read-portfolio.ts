import { decimal, type Position, type Runtime } from '@capstan/core'
import type { Bracket, Portfolio } from '../openapi/portfolio-shapes.ts'
import type { Settings } from '../options.ts'
import { type Exchange, readExchanges } from './read-exchanges.ts'
import { readWallets } from './read-wallets.ts'
import { isOnChain, type Reader } from './reader.ts'

/** A sum to the cent, or undefined if any part is not known. */
function total(parts: readonly (string | undefined)[]): string | undefined {
  if (parts.includes(undefined)) return undefined
  return parts.reduce((sum, part) => sum.plus(part ?? 0), decimal(0)).toFixed(2)
}

function bracketsOn({ venue, asset }: Position, exchanges: readonly Exchange[]): Bracket[] {
  const all = exchanges.find(({ account }) => account.name === venue)?.brackets ?? []
  return all.filter(({ symbol }) => symbol.startsWith(`${asset}/`))
}

/** One user's accounts and positions. An account that cannot be read says so, and hides none of the others. */
export async function readPortfolio(
  runtime: Runtime,
  settings: Settings,
  user: string | undefined,
): Promise<Portfolio> {
  const { mode = 'live', directCalls = true } = settings
  const reader: Reader = { runtime, mode, user }
  const positions = await runtime.positions({ user, mode })
  // Where clients may call no tool, they may not read balances through this either.
  const [exchanges, wallets] = directCalls
    ? await Promise.all([readExchanges(reader, positions), readWallets(reader)])
    : [[], []]

  const accounts = [...exchanges.map(({ account }) => account), ...wallets]
  const values = accounts
    .filter(({ counted }) => counted)
    .map(({ totalUsd, failed }) => (failed ? undefined : totalUsd))
  const open = positions.filter(({ amount, partial }) => amount !== '0' || partial)
  const realised = positions.map(({ realisedUsd }) => realisedUsd)
  return {
    mode,
    time: new Date().toISOString(),
    valueUsd: values.length > 0 ? total(values) : undefined,
    realisedUsd: total(realised) ?? '0',
    profitUsd: total([...realised, ...open.map(({ unrealisedUsd }) => unrealisedUsd)]),
    accounts,
    positions: open.map((position) => {
      const onChain = isOnChain(position)
      return { ...position, onChain, brackets: onChain ? [] : bracketsOn(position, exchanges) }
    }),
    orders: exchanges.flatMap(({ orders }) => orders),
  }
}
