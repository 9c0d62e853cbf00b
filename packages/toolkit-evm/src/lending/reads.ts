import { CapstanError } from '@capstan/core'
import { type Address, formatUnits, parseEther } from 'viem'
import { resolveAccount } from '../asset/account.ts'
import { sameAddress } from '../asset/address.ts'
import { toAsset } from '../asset/to-asset.ts'
import { readBalance, tokenAddress } from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { read } from '../network/read.ts'
import { ownAddress } from '../wallet/signer.ts'
import {
  formatHealth,
  poolAbi,
  poolOf,
  type Reserve,
  readAccount,
  readLiquidity,
  readReserve,
  yieldPercent,
} from './aave.ts'
import { minHealthFactor, vaultsOf } from './settings.ts'
import { readStake, readVault, type Vault } from './vault.ts'

/** One of Aave's markets. `token` is a listed symbol, or else an address. */
export interface Market {
  token: string
  supplyApyPercent: string
  borrowApyPercent: string
  /** What can be withdrawn or borrowed now. */
  available: string
  utilisationPercent: string
  /** How much of its value can be borrowed against it, and at how much it is liquidated. */
  maxLoanPercent: string
  liquidationPercent: string
  canSupply: boolean
  canBorrow: boolean
}

/** Where one chain can lend. */
export interface Markets extends ChainLabel {
  markets: Market[]
  vaults: { vault: string; token: string; totalAssets: string }[]
}

/** What an account has lent and owes on one chain. The USD figures are Aave's, by its own oracle. */
export interface LendingPosition extends ChainLabel {
  address: Address
  /** Null with no debt. Under 1, collateral can be liquidated. */
  healthFactor: string | null
  minHealthFactor: string
  collateralUsd: string
  debtUsd: string
  /** What more can be borrowed without passing the floor. */
  availableToBorrowUsd: string
  supplied: { market: string; token: string; amount: string }[]
  borrowed: { token: string; amount: string }[]
}

const percent = (bps: number): string => formatUnits(BigInt(bps), 2)
const named = ({ token }: Reserve | Vault, units: bigint) => ({
  token: toAsset(token).asset,
  amount: formatUnits(units, token.decimals),
})

/** Aave's markets with their rates, and the listed vaults. */
export async function getMarkets(connection: Connection, args: { token?: string }): Promise<Markets> {
  const { network } = connection
  const only = args.token === undefined ? undefined : (tokenAddress(network, args.token) ?? network.wrapped)
  const [reserves, vaults] = await Promise.all([readReserves(connection), readVaults(connection)])
  const isWanted = ({ token }: Reserve | Vault): boolean => only === undefined || sameAddress(token.address, only)
  const markets = reserves.filter(isWanted).map(async (reserve): Promise<Market> => {
    const { free, usedBps } = await readLiquidity(connection, reserve)
    const { token, amount: available } = named(reserve, free)
    return {
      token,
      supplyApyPercent: yieldPercent(reserve.supplyRate),
      borrowApyPercent: yieldPercent(reserve.borrowRate),
      available,
      utilisationPercent: percent(usedBps),
      maxLoanPercent: percent(reserve.ltv),
      liquidationPercent: percent(reserve.threshold),
      canSupply: reserve.canSupply,
      canBorrow: reserve.canBorrow,
    }
  })
  return {
    markets: await Promise.all(markets),
    vaults: vaults.filter(isWanted).map((vault) => {
      const { token, amount: totalAssets } = named(vault, vault.totalAssets)
      return { vault: vault.name, token, totalAssets }
    }),
    ...connection.label,
  }
}

/** An account's deposits, debts and health factor. */
export async function getPosition(
  connection: Connection,
  args: { address?: string },
  user?: string,
): Promise<LendingPosition> {
  const { network, networks } = connection
  const { address } = await resolveAccount(connection, args.address ?? (await ownAddress(networks, user)))
  const [reserves, vaults, totals] = await Promise.all([
    readReserves(connection),
    readVaults(connection),
    network.aavePool && readAccount(connection, address),
  ])
  const balances = (key: 'aToken' | 'debtToken') =>
    Promise.all(reserves.map(async (reserve) => named(reserve, await readBalance(connection, reserve[key], address))))
  const staked = async (vault: Vault) => ({
    market: vault.name,
    ...named(vault, (await readStake(connection, vault, address)).assets),
  })
  const [deposits, debts, stakes] = await Promise.all([
    balances('aToken'),
    balances('debtToken'),
    Promise.all(vaults.map(staked)),
  ])
  const { collateral = 0n, debt = 0n, threshold = 0n, borrowable = 0n } = totals ?? {}
  const floor = minHealthFactor(networks)
  const toFloor = (collateral * threshold * 10n ** 14n) / parseEther(floor) - debt
  const room = toFloor < borrowable ? toFloor : borrowable
  const isSome = ({ amount }: { amount: string }): boolean => amount !== '0'
  return {
    address,
    healthFactor: totals ? formatHealth(totals.health) : null,
    minHealthFactor: floor,
    collateralUsd: formatUnits(collateral, 8),
    debtUsd: formatUnits(debt, 8),
    availableToBorrowUsd: formatUnits(room > 0n ? room : 0n, 8),
    supplied: [...deposits.map((deposit) => ({ market: 'aave', ...deposit })), ...stakes].filter(isSome),
    borrowed: debts.filter(isSome),
    ...connection.label,
  }
}

async function readReserves(connection: Connection): Promise<Reserve[]> {
  const { aavePool, name } = connection.network
  // With nowhere to look, "no debt" would be a guess.
  if (!aavePool && vaultsOf(connection.networks).some(({ chain }) => chain === name)) return []
  const address = poolOf(connection)
  const assets = await read(connection, { address, abi: poolAbi, functionName: 'getReservesList' })
  if (!assets) throw new CapstanError('CALL_REVERTED', `${address} does not answer as Aave's pool on ${name}.`)
  return Promise.all(assets.map((asset) => readReserve(connection, asset)))
}

function readVaults(connection: Connection): Promise<Vault[]> {
  const here = vaultsOf(connection.networks).filter(({ chain }) => chain === connection.network.name)
  return Promise.all(here.map((vault) => readVault(connection, vault)))
}
