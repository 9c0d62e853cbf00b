import { sameAddress } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import type { Address } from 'viem'
import { getGasPrice } from 'viem/actions'
import type { Pair } from './pair.ts'
import { type Pool, readPools } from './pool.ts'
import type { Offer } from './route.ts'

type Rate = Pool['mid']

/** The native coin's price in each token of a pair, where a pool gives one. */
export interface CoinRates {
  input: Rate | undefined
  output: Rate | undefined
}

// Routes closer than this cost the same, as far as estimates can tell. It is about a tenth of a hop.
const GAS_MARGIN = 10_000n

/** Reads both rates, from pools that the search for routes reads too. */
export async function readCoinRates(connection: Connection, { uniswap, addresses }: Pair): Promise<CoinRates> {
  const wrapped = connection.network.wrapped as Address
  async function rateIn(token: Address): Promise<Rate | undefined> {
    if (sameAddress(wrapped, token)) return { out: 1n, in: 1n }
    const [deepest] = await readPools(connection, uniswap, [wrapped, token])
    return deepest?.mid
  }
  const [input, output] = await Promise.all(addresses.map(rateIn))
  return { input, output }
}

/** Orders offers by what they pay, the most first, and then by their length. */
export function byOutput(a: Offer, b: Offer): number {
  return Number(b.amountOut - a.amountOut) || a.route.length - b.route.length
}

/**
 * The gas price is read only if it can decide: when another offer uses less gas than the one that pays most. The batch
 * cannot carry it, since geth runs an `eth_call` that names no fee at a base fee of zero.
 */
export async function bestAfterGas(
  { client }: Connection,
  offers: Offer[],
  { amountIn, coinRates }: { amountIn: bigint; coinRates: CoinRates },
): Promise<Offer | undefined> {
  const paying = offers.filter(({ amountOut }) => amountOut > 0n).sort(byOutput)
  const [largest] = paying
  if (!largest || paying.every(({ gas }) => gas > largest.gas - GAS_MARGIN)) return largest
  const rate = lowerRate(coinRates, { in: amountIn, out: largest.amountOut })
  if (!rate) return largest
  const gasPrice = await getGasPrice(client)
  const net = ({ amountOut, gas }: Offer): bigint => amountOut - (gas * gasPrice * rate.out) / rate.in
  return paying.sort((a, b) => Number(net(b) - net(a)))[0]
}

/**
 * The coin's price in the output token: the lower of its own pool's, and the one by way of the input. Anyone can open a
 * pool of dust at any price, and a price that is too high would give up much of the output to save a little gas.
 */
function lowerRate({ input, output }: CoinRates, swap: Rate): Rate | undefined {
  if (!input || !output) return undefined
  const byInput = { out: input.out * swap.out, in: input.in * swap.in }
  return byInput.out * output.in < output.out * byInput.in ? byInput : output
}
