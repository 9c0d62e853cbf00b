import { CapstanError } from '@capstan/core'
import type { UniswapAddresses } from '@capstan/toolkit-evm'
import { describeAmount, parseAmount, read, sameAddress, type Token } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { type Address, parseAbi } from 'viem'
import { bestAfterGas, byOutput, readCoinRates } from './gas-cost.ts'
import type { Pair } from './pair.ts'
import { readPools } from './pool.ts'
import { constantProductOut, encodePath, type Offer, priceImpact, type Route } from './route.ts'

/** The best offer for an amount. */
export interface Best extends Offer {
  tokenIn: Token
  tokenOut: Token
  amountIn: bigint
  /** The contract that swaps along the route. */
  router: Address
  /** In millionths. */
  impact: bigint
  /** How many routes were priced. */
  compared: number
}

const quoterAbi = parseAbi([
  'function quoteExactInput(bytes path, uint256 amountIn) returns (uint256, uint160[], uint32[], uint256 gas)',
])
const routerAbi = parseAbi(['function factoryV2() view returns (address)'])
const CONNECTORS = ['WETH', 'USDC', 'USDT']
const MAX_V3_QUOTES = 12
const V2_HOP_GAS = 110_000n

/** Finds the route that pays most, gas counted. One request reads the tokens and pools, and one v3's quotes. */
export async function bestRoute(connection: Connection, pair: Pair, amount: string): Promise<Best> {
  const [[tokenIn, tokenOut], found, v2Router, coinRates] = await Promise.all([
    pair.tokens(),
    findRoutes(connection, pair),
    findV2Router(connection, pair.uniswap),
    readCoinRates(connection, pair),
  ])
  const routes = found.filter(([{ version }]) => version === 'v3' || v2Router)
  const amountIn = parseAmount(amount, tokenIn)
  const estimates = routes
    .map((route) => ({ route, amountOut: constantProductOut(route, amountIn), gas: V2_HOP_GAS * BigInt(route.length) }))
    .sort(byOutput)
  const of = (version: string): Offer[] => estimates.filter(({ route }) => route[0].version === version)

  const offers = [...of('v2'), ...(await quoteV3(connection, { pair, amountIn, likely: of('v3') }))]
  const best = await bestAfterGas(connection, offers, { amountIn, coinRates })
  if (!best) {
    const what = `${describeAmount(tokenIn, amountIn)} on ${connection.network.name}`
    throw new CapstanError('NO_ROUTE', `No Uniswap route of one or two pools pays anything for ${what}.`, {
      hint:
        routes.length > 0 ? 'The amount is too small or too large for the pools.' : 'Check the tokens and the chain.',
    })
  }
  const impact = priceImpact(best.route, amountIn, best.amountOut)
  const router = best.route[0].version === 'v2' ? (v2Router as Address) : pair.uniswap.router
  return { ...best, router, tokenIn, tokenOut, amountIn, impact, compared: offers.length }
}

/** Asks the quoter about the likeliest v3 routes. */
async function quoteV3(
  connection: Connection,
  { pair, amountIn, likely }: { pair: Pair; amountIn: bigint; likely: Offer[] },
): Promise<Offer[]> {
  const call = { address: pair.uniswap.quoter, abi: quoterAbi, functionName: 'quoteExactInput' } as const
  const ask = (route: Route) => read(connection, { ...call, args: [encodePath(route), amountIn] })
  const routes = likely.slice(0, MAX_V3_QUOTES).map(({ route }) => route)
  const answers = await Promise.all(routes.map(ask))
  const offers: Offer[] = []
  for (const [index, route] of routes.entries()) {
    // A thin pool can use up the gas of the whole request, so what failed behind another quote is asked alone.
    const answer = answers[index] ?? (index > 0 ? await ask(route) : undefined)
    // A pool that runs dry stops at the end of its price range, having taken only part of the input.
    if (!answer || answer[1].some((root) => root <= 4_295_128_740n || root >= 2n ** 159n)) continue
    offers.push({ route, amountOut: answer[0], gas: answer[3] })
  }
  return offers
}

/** SwapRouter02 trades on the v2 factory that it was deployed with. Off Ethereum that is not the chain's own. */
async function findV2Router(connection: Connection, uniswap: UniswapAddresses): Promise<Address | undefined> {
  if (uniswap.v2Router) return uniswap.v2Router
  const factory = await read(connection, { address: uniswap.router, abi: routerAbi, functionName: 'factoryV2' })
  return sameAddress(factory, uniswap.v2Factory) ? uniswap.router : undefined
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
