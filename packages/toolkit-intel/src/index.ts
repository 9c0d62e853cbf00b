import { checkOptions } from '@capstan/core'
import { type BitqueryOptions, createBitquery } from './bitquery/client.ts'
import { getHolders } from './bitquery/get-holders.ts'
import { getPairCandles } from './bitquery/get-pair-candles.ts'
import { getWalletTrades } from './bitquery/get-wallet-trades.ts'
import { checkAddress } from './goplus/address-security.ts'
import { createGoPlus, type GoPlusOptions } from './goplus/client.ts'
import { checkToken } from './goplus/token-security.ts'
import { createOkx, type OkxOptions } from './okx/client.ts'
import { getTokenCandles } from './okx/get-token-candles.ts'
import { getTokenPrice } from './okx/get-token-price.ts'

export type { Risk } from './goplus/risk.ts'
export { type SecurityCheckOptions, withSecurityCheck } from './with-security-check.ts'
export type { BitqueryOptions, GoPlusOptions, OkxOptions }

/** Options of {@link intelToolkit}. Each service needs only its own key. */
export interface IntelOptions {
  /** For `checkToken` and `checkAddress`, which also work with no key. */
  goplus?: GoPlusOptions
  /** For `getHolders`, `getWalletTrades` and `getPairCandles`. */
  bitquery?: BitqueryOptions
  /** For `getTokenPrice` and `getTokenCandles`. */
  okx?: OkxOptions
}

/**
 * Token and address security, holders, trades and DEX prices. Every tool only reads; one whose key is missing says so.
 * It covers ethereum, base, arbitrum, optimism, polygon and bsc, and takes addresses, not symbols.
 *
 * @example
 * const intel = intelToolkit({ bitquery: { token: process.env.BITQUERY_ACCESS_TOKEN } })
 * await runtime.call(intel.checkToken, { token: '0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913', chain: 'base' })
 */
export function intelToolkit(options: IntelOptions = {}) {
  checkOptions(options, ['goplus', 'bitquery', 'okx'], { of: 'intelToolkit' })
  const goplus = createGoPlus(options.goplus)
  const bitquery = createBitquery(options.bitquery)
  const okx = createOkx(options.okx)
  return {
    checkToken: checkToken(goplus),
    checkAddress: checkAddress(goplus),
    getHolders: getHolders(bitquery),
    getWalletTrades: getWalletTrades(bitquery),
    getPairCandles: getPairCandles(bitquery),
    getTokenPrice: getTokenPrice(okx),
    getTokenCandles: getTokenCandles(okx),
  }
}

type IntelTools = ReturnType<typeof intelToolkit>

declare module '@capstan/core' {
  interface KnownTools {
    intel_check_token: IntelTools['checkToken']
    intel_check_address: IntelTools['checkAddress']
    intel_get_holders: IntelTools['getHolders']
    intel_get_wallet_trades: IntelTools['getWalletTrades']
    intel_get_pair_candles: IntelTools['getPairCandles']
    intel_get_token_price: IntelTools['getTokenPrice']
    intel_get_token_candles: IntelTools['getTokenCandles']
  }
}
