import type { Position } from '@capstan/core'
import type { Account, Bracket, Order } from '../openapi/portfolio-shapes.ts'
import { canRead, isCounted, type Reader, read } from './reader.ts'

interface Holdings {
  exchange: string
  simulated?: boolean
  totalUsd: string
  holdings: { asset: string; amount: string; valueUsd?: string }[]
  brackets: Bracket[]
  note?: string
}

/** One exchange account, with what rests on it. */
export interface Exchange {
  account: Account
  brackets: Bracket[]
  orders: Order[]
}

/** Every exchange that the user has a key for. On paper, the default one and each that has been traded on. */
export async function readExchanges(reader: Reader, positions: readonly Position[]): Promise<Exchange[]> {
  if (!canRead(reader, 'cex_get_portfolio')) return []
  const readNamed = async (exchange: string): Promise<Exchange> =>
    complete(reader, exchange, await read<Holdings>(reader, 'cex_get_portfolio', { exchange }))

  const first = await read<Holdings>(reader, 'cex_get_portfolio')
  // A user's keys are known to the toolkit alone, and this refusal is where it lists them.
  const choices = first.error?.code === 'EXCHANGE_REQUIRED' && /one of: (.+)\.$/.exec(first.error.message)?.[1]
  if (choices) return Promise.all(choices.split(', ').map(readNamed))

  const name = first.output?.exchange ?? 'Exchange'
  const others = reader.mode === 'paper' ? (await paperVenues(reader, positions)).filter((each) => each !== name) : []
  return Promise.all([complete(reader, name, first), ...others.map(readNamed)])
}

async function paperVenues({ runtime, user, mode }: Reader, positions: readonly Position[]): Promise<string[]> {
  const { entries } = await runtime.spending({ user, mode })
  const ordered = entries.flatMap(({ tool, scope }) => (tool.startsWith('cex_') ? (scope.venue ?? []) : []))
  return [...new Set([...positions.map(({ venue }) => venue), ...ordered])].sort()
}

async function complete(
  reader: Reader,
  name: string,
  { output, error }: Awaited<ReturnType<typeof read<Holdings>>>,
): Promise<Exchange> {
  if (error) {
    const problem = error.message
    const account: Account = { name, kind: 'exchange', counted: true, holdings: [], problem, failed: true }
    return { account, brackets: [], orders: [] }
  }
  const open = await read<{ orders: Order[] }>(reader, 'cex_list_open_orders', { exchange: name })
  const unread = open.error && `Its open orders could not be read: ${open.error.message}`
  const account: Account = {
    name,
    kind: 'exchange',
    counted: isCounted(reader, output.simulated),
    totalUsd: output.totalUsd,
    holdings: output.holdings.map(({ asset, amount, valueUsd }) => ({ venue: name, asset, amount, valueUsd })),
    problem: [output.note, unread].filter(Boolean).join(' ') || undefined,
  }
  const orders = (open.output?.orders ?? []).map((order) => ({ ...order, exchange: name }))
  return { account, brackets: output.brackets, orders }
}
