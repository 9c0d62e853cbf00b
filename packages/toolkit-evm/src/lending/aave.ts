import { CapstanError, decimal, type ErrorInfo } from '@capstan/core'
import { type Address, formatUnits, maxUint256, parseAbi, toFunctionSelector, zeroAddress } from 'viem'
import { toAsset } from '../asset/to-asset.ts'
import { readBalance, readToken, type Token } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import { read } from '../network/read.ts'

/** The calls that every release of Aave v3 has in this form. */
export const poolAbi = parseAbi([
  'function supply(address asset, uint256 amount, address onBehalfOf, uint16 referral)',
  'function withdraw(address asset, uint256 amount, address to)',
  'function borrow(address asset, uint256 amount, uint256 rateMode, uint16 referral, address onBehalfOf)',
  'function repay(address asset, uint256 amount, uint256 rateMode, address onBehalfOf)',
  'function getReservesList() view returns (address[])',
  'function getReserveData(address) view returns (uint256 bits, uint128, uint128 supplyRate, uint128, uint128 borrowRate, uint128, uint40, uint16, address aToken, address, address debtToken)',
  'function getUserAccountData(address) view returns (uint256 collateral, uint256 debt, uint256, uint256 threshold, uint256, uint256 health)',
])
const supplyAbi = parseAbi(['function totalSupply() view returns (uint256)'])

/** One asset of the pool. Rates are a year's, in units of 1e-27. */
export interface Reserve {
  token: Token & { address: Address }
  aToken: Address
  debtToken: Address
  supplyRate: bigint
  borrowRate: bigint
  /** Both in hundredths of a percent. */
  ltv: number
  threshold: number
  canSupply: boolean
  canBorrow: boolean
}

/** The pool on a connection's chain. */
export function poolOf({ network }: Connection): Address {
  if (network.aavePool) return network.aavePool
  throw new CapstanError('NOT_SUPPORTED', `Aave is not configured on ${network.name}.`, {
    hint: "Set the chain's `aavePool` option.",
  })
}

/** Reads one reserve, and refuses a token that has none. */
export async function readReserve(connection: Connection, address: Address): Promise<Reserve> {
  const call = { address: poolOf(connection), abi: poolAbi, functionName: 'getReserveData', args: [address] } as const
  const [token, data] = await Promise.all([readToken(connection, address), read(connection, call)])
  const [bits = 0n, , supplyRate = 0n, , borrowRate = 0n, , , , aToken = zeroAddress, , debtToken = zeroAddress] =
    data ?? []
  if (aToken === zeroAddress) {
    throw new CapstanError(
      'NO_MARKET',
      `Aave has no market for ${toAsset(token).asset} on ${connection.network.name}.`,
      {
        hint: 'lend_get_markets lists them.',
      },
    )
  }
  const [active, frozen, borrowing, , paused] = [56n, 57n, 58n, 59n, 60n].map((at) => ((bits >> at) & 1n) === 1n)
  const canSupply = Boolean(active && !frozen && !paused)
  return {
    token: { ...token, address },
    aToken,
    debtToken,
    supplyRate,
    borrowRate,
    ltv: Number(bits & 0xffffn),
    threshold: Number((bits >> 16n) & 0xffffn),
    canSupply,
    canBorrow: canSupply && Boolean(borrowing),
  }
}

/** What can be withdrawn or borrowed now, and the share of the deposits that is lent out, in hundredths of a percent. */
export async function readLiquidity(
  connection: Connection,
  reserve: Reserve,
): Promise<{ free: bigint; usedBps: number }> {
  const [free, lent = 0n] = await Promise.all([
    readBalance(connection, reserve.token.address, reserve.aToken),
    read(connection, { address: reserve.debtToken, abi: supplyAbi, functionName: 'totalSupply' }),
  ])
  return { free, usedBps: lent === 0n ? 0 : Number((lent * 10_000n) / (lent + free)) }
}

/** An account's totals in USD, to eight decimals, and its health factor, to eighteen. */
export async function readAccount(
  connection: Connection,
  account: Address,
): Promise<{ collateral: bigint; debt: bigint; borrowable: bigint; threshold: bigint; health: bigint }> {
  const address = poolOf(connection)
  const data = await read(connection, { address, abi: poolAbi, functionName: 'getUserAccountData', args: [account] })
  if (!data)
    throw new CapstanError('CALL_REVERTED', `${address} does not answer as Aave's pool on ${connection.network.name}.`)
  const [collateral, debt, borrowable, threshold, , health] = data
  return { collateral, debt, borrowable, threshold, health }
}

/** A health factor, rounded down to four decimals. With no debt there is none. */
export function formatHealth(health: bigint): string | null {
  return health === maxUint256 ? null : formatUnits(health / 10n ** 14n, 4)
}

/** A rate as a year's yield in percent. Aave compounds every second. */
export function yieldPercent(rate: bigint): string {
  return decimal((Math.expm1(Number(rate) / 1e27) * 100).toFixed(4)).toString()
}

// Older pools revert with the number, and newer ones with the error of that name.
const REFUSALS = [
  ['28', 'ReserveFrozen', 'NO_MARKET', 'The market is frozen.'],
  ['29', 'ReservePaused', 'NO_MARKET', 'The market is paused.'],
  ['30', 'BorrowingNotEnabled', 'NO_MARKET', 'That token cannot be borrowed.'],
  ['34', 'CollateralBalanceIsZero', 'HEALTH_TOO_LOW', 'Supply collateral first.'],
  ['35', 'HealthFactorLowerThanLiquidationThreshold', 'HEALTH_TOO_LOW', 'The debt needs that collateral.'],
  ['36', 'CollateralCannotCoverNewBorrow', 'HEALTH_TOO_LOW', 'The collateral does not cover it.'],
  ['50', 'BorrowCapExceeded', 'NO_LIQUIDITY', "The market's borrow cap is reached."],
  ['51', 'SupplyCapExceeded', 'NO_MARKET', "The market's supply cap is reached."],
] as const

/** Aave's refusals, in words. */
export function explainRevert(reason: string): ErrorInfo | undefined {
  const known = REFUSALS.find(([number, name]) => reason === number || reason.endsWith(toFunctionSelector(`${name}()`)))
  return known && { code: known[2], message: known[3] }
}
