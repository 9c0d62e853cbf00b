import type { Asset } from '@capstan/core'
import type { Token } from './token.ts'

const DOLLARS = ['USDC', 'USDT', 'DAI', 'USDS', 'PYUSD', 'USDC.E', 'USDBC', 'USDT0']
const OTHER_NAMES: Record<string, string[]> = { ETH: ['Ether', 'Ethereum'], POL: ['MATIC'], WPOL: ['WMATIC'] }

/**
 * A token as the runtime knows it. An unlisted one goes by its address, so it cannot pass for another.
 *
 * @example
 * toAsset({ symbol: 'ETH', decimals: 18, listed: true }) // { asset: 'ETH' }
 */
export function toAsset({ listed, symbol, address }: Token): Asset {
  if (!listed) return { asset: address as string, address }
  return { asset: symbol, ...(address && { address }), ...(DOLLARS.includes(symbol.toUpperCase()) && { dollar: true }) }
}

/** The other names by which a limit may call listed tokens: an address, or a former symbol. */
export function aliasesOf(tokens: readonly Token[]): Record<string, string[]> {
  const aliases: Record<string, string[]> = {}
  for (const { listed, symbol, address } of tokens) {
    const names = [...(OTHER_NAMES[symbol] ?? []), ...(address ? [address] : [])]
    if (listed && names.length > 0) aliases[symbol] = names
  }
  return aliases
}
