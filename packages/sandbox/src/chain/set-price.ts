import { CapstanError, isPlainDecimal, suggest } from '@capstan/core'
import { type Address, encodeFunctionData, type Hex, parseAbi, parseUnits } from 'viem'
import { accounts } from './accounts.ts'
import { feeds } from './toolkit-options.ts'

const abi = parseAbi(['function set(int256 answer, uint256 time)'])

/** The transaction that moves a feed, and leaves it always fresh. */
export function setPriceCall(symbol: keyof typeof feeds, usd: string): { from: Address; to: Address; data: Hex } {
  if (!Object.hasOwn(feeds, symbol)) {
    const hint = suggest(symbol, Object.keys(feeds))
    throw new CapstanError('INVALID_OPTION', `The sandbox has no ${symbol} feed.`, { hint })
  }
  const answer = isPlainDecimal(usd) ? parseUnits(usd, 8) : 0n
  if (answer === 0n) throw new CapstanError('INVALID_OPTION', 'A price is a positive decimal string, such as "2400".')
  return { from: accounts.whale, to: feeds[symbol], data: encodeFunctionData({ abi, args: [answer, 0n] }) }
}
