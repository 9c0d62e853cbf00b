import { CapstanError } from '@capstan/core'
import { type Address, encodeFunctionData, parseAbi } from 'viem'
import { parseAddress } from '../asset/address.ts'
import { isAll, parseAmount } from '../asset/amount.ts'
import { toAsset } from '../asset/to-asset.ts'
import { describeAmount, readBalance, readToken, type Token } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import { read } from '../network/read.ts'
import { tokenAmount } from '../read/tokens.ts'
import { allowIfNeeded } from '../wallet/allowance.ts'
import type { Draft, DraftContext } from '../wallet/plan.ts'
import type { LendDetail } from './lent.ts'
import type { ListedVault } from './settings.ts'

/** An ERC-4626 vault as it stands. `token` is its asset, whose decimals need not be those of its shares. */
export interface Vault {
  name: string
  address: Address
  token: Token & { address: Address }
  totalAssets: bigint
  totalShares: bigint
}

const abi = parseAbi([
  'function asset() view returns (address)',
  'function totalAssets() view returns (uint256)',
  'function totalSupply() view returns (uint256)',
  'function previewDeposit(uint256 assets) view returns (uint256)',
  'function previewRedeem(uint256 shares) view returns (uint256)',
  'function deposit(uint256 assets, address receiver)',
  'function withdraw(uint256 assets, address receiver, address owner)',
  'function redeem(uint256 shares, address receiver, address owner)',
])
// With fewer shares than this, a donation just ahead of a deposit can round much of it away.
const MIN_TOTAL_SHARES = 1_000_000n
const MAX_LOSS_BPS = 50n

/** Reads a listed vault. */
export async function readVault(connection: Connection, listed: ListedVault): Promise<Vault> {
  const address = parseAddress(listed.address)
  const [asset, totalAssets, totalShares] = await Promise.all([
    read(connection, { address, abi, functionName: 'asset' }),
    read(connection, { address, abi, functionName: 'totalAssets' }),
    read(connection, { address, abi, functionName: 'totalSupply' }),
  ])
  if (!asset || totalAssets === undefined || totalShares === undefined) {
    throw new CapstanError('NO_MARKET', `"${listed.name}" does not answer as an ERC-4626 vault on ${listed.chain}.`)
  }
  const token = { ...(await readToken(connection, asset)), address: asset }
  return { name: listed.name, address, token, totalAssets, totalShares }
}

/** An account's shares, and the assets that they would fetch. */
export async function readStake(
  connection: Connection,
  { address }: Vault,
  owner: Address,
): Promise<{ shares: bigint; assets: bigint }> {
  const shares = await readBalance(connection, address, owner)
  return {
    shares,
    assets: (await read(connection, { address, abi, functionName: 'previewRedeem', args: [shares] })) ?? 0n,
  }
}

/** Drafts a deposit. `deposit` takes no minimum, so a vault that could mint too few shares is refused. */
export async function draftDeposit(vault: Vault, amount: string, context: DraftContext): Promise<Draft<LendDetail>> {
  const { connection, from } = context
  const { name, address, token } = vault
  const units = await context.amount(amount, token)
  const shares = (await read(connection, { address, abi, functionName: 'previewDeposit', args: [units] })) ?? 0n
  const worth = (await read(connection, { address, abi, functionName: 'previewRedeem', args: [shares] })) ?? 0n
  if (vault.totalShares < MIN_TOTAL_SHARES)
    throw unsafeVault(`"${name}" is nearly empty, so a donation could take the deposit.`)
  if (worth < lessLoss(units)) {
    throw unsafeVault(`The shares that "${name}" would mint are worth only ${describeAmount(token, worth)}.`)
  }
  const data = encodeFunctionData({ abi, functionName: 'deposit', args: [units, from] })
  const approvals = await allowIfNeeded(context, { token: token.address, spender: address, units })
  const shown = { market: name, ...tokenAmount(token, units) }
  return {
    summary: `Deposit ${describeAmount(token, units)} in the vault ${name} (${address}), for shares estimated at ${describeAmount(token, worth)}. A vault enforces no minimum.`,
    steps: [...approvals, { to: address, data, value: '0', gas: '1000000' }],
    spend: { token, units },
    allowance: { token, spender: address },
    purpose: { kind: 'transfer', gives: { ...toAsset(token), amount: shown.amount } },
    detail: { token, shown, deposit: { vault: address, minShares: String(lessLoss(shares)) } },
  }
}

/** Drafts a withdrawal of an amount of the asset, or of all shares. */
export async function draftWithdrawal(
  vault: Vault,
  amount: string,
  { connection, from }: DraftContext,
): Promise<Draft<LendDetail>> {
  const { name, address, token } = vault
  const { shares, assets } = await readStake(connection, vault, from)
  const all = isAll(amount)
  const units = all ? assets : parseAmount(amount, token)
  if (units === 0n || units > assets) {
    throw new CapstanError(
      'INSUFFICIENT_FUNDS',
      `The wallet has ${describeAmount(token, assets)} in the vault ${name}.`,
    )
  }
  const data = encodeFunctionData({
    abi,
    functionName: all ? 'redeem' : 'withdraw',
    args: [all ? shares : units, from, from],
  })
  return {
    summary: `Withdraw ${all ? 'all, estimated at ' : ''}${describeAmount(token, units)}${all ? ',' : ''} from the vault ${name} (${address}).`,
    steps: [{ to: address, data, value: '0', gas: '1000000' }],
    receive: { token, units },
    receiveIsEstimate: all,
    detail: { token, shown: { market: name, ...tokenAmount(token, units) } },
  }
}

const lessLoss = (units: bigint): bigint => (units * (10_000n - MAX_LOSS_BPS)) / 10_000n || 1n

/** The error for a deposit that would lose value. */
export function unsafeVault(message: string): CapstanError {
  return new CapstanError('UNSAFE_VAULT', message, { hint: 'Use another vault, or Aave.' })
}
