import { CapstanError } from '@capstan/core'
import { describeAmount, parseAmount, read, sameAddress, type Token } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { type Address, parseAbi } from 'viem'
import type { Pair } from './pair.ts'
import { readPools } from './pool.ts'
import { constantProductOut, encodePath, priceImpact, type Route } from './route.ts'

/** A route with what it pays. */
export interface Offer {
  route: Route
  amountOut: bigint
  /** The gas that its pools use. */
  gas: bigint
}

/** The best offer for an amount. */
export interface Best extends Offer {
  tokenIn: Token
  tokenOut: Token
  amountIn: bigint
  /** In millionths. */
  impact: bigint
  /** How many routes were priced. */
  compared: number
}

const quoterAbi = parseAbi([
  'function quoteExactInput(bytes path, uint256 amountIn) returns (uint256, uint160[], uint32[], uint256 gas)',
])
const CONNECTORS = ['WETH', 'USDC', 'USDT']
const MAX_V3_QUOTES = 12
const V2_HOP_GAS = 110_000n

/** Finds the route that pays most, in two requests: one for tokens and pools, one for v3's quotes. */
export async function bestRoute(connection: Connection, pair: Pair, amount: string): Promise<Best> {
  const [[tokenIn, tokenOut], routes] = await Promise.all([pair.tokens(), findRoutes(connection, pair)])
  const amountIn = parseAmount(amount, tokenIn)
  const estimates = routes
    .map((route) => ({ route, amountOut: constantProductOut(route, amountIn), gas: V2_HOP_GAS * BigInt(route.length) }))
    .sort(byOutput)
  const of = (version: string): Offer[] => estimates.filter(({ route }) => route[0].version === version)

  async function quoted({ route }: Offer): Promise<Offer[]> {
    const call = { address: pair.uniswap.quoter, abi: quoterAbi, functionName: 'quoteExactInput' } as const
    const answer = await read(connection, { ...call, args: [encodePath(route), amountIn] })
    // A pool that runs dry stops at the end of its price range, having taken only part of the input.
    if (!answer || answer[1].some((root) => root <= 4_295_128_740n || root >= 2n ** 159n)) return []
    return [{ route, amountOut: answer[0], gas: answer[3] }]
  }

  // The likeliest go first, as quoting a thin pool can use up the gas of the whole request.
  const offers = [...of('v2'), ...(await Promise.all(of('v3').slice(0, MAX_V3_QUOTES).map(quoted))).flat()]
  const [best] = offers.sort(byOutput)
  if (!best || best.amountOut === 0n) {
    const what = `${describeAmount(tokenIn, amountIn)} on ${connection.network.name}`
    throw new CapstanError('NO_ROUTE', `No Uniswap route of one or two pools pays anything for ${what}.`, {
      hint:
        routes.length > 0 ? 'The amount is too small or too large for the pools.' : 'Check the tokens and the chain.',
    })
  }
  const impact = priceImpact(best.route, amountIn, best.amountOut)
  return { ...best, tokenIn, tokenOut, amountIn, impact, compared: offers.length }
}

function byOutput(a: Offer, b: Offer): number {
  return Number(b.amountOut - a.amountOut) || a.route.length - b.route.length
}

async function findRoutes(connection: Connection, { uniswap, addresses }: Pair): Promise<Route[]> {
  const { tokens, wrapped } = connection.network
  const [from, to] = addresses
  const candidates = [wrapped, ...CONNECTORS.map((symbol) => tokens.get(symbol)?.address)]
  const connectors = [...new Set(candidates.map((address) => address?.toLowerCase()))].filter(
    (address): address is Address => address !== undefined && !addresses.some((end) => sameAddress(end, address)),
  )
  async function through(middle: Address): Promise<Route[]> {
    const [firsts, seconds] = await Promise.all([
      readPools(connection, uniswap, [from, middle]),
      readPools(connection, uniswap, [middle, to]),
    ])
    return firsts.flatMap((first) =>
      seconds.filter(({ version }) => version === first.version).map((second): Route => [first, second]),
    )
  }
  const [direct, ...indirect] = await Promise.all([
    readPools(connection, uniswap, addresses),
    ...connectors.map(through),
  ])
  return [...direct.map((pool): Route => [pool]), ...indirect.flat()]
}
