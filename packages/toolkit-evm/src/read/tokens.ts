import { type Address, erc20Abi, formatUnits, maxUint96 } from 'viem'
import { resolveAccount } from '../asset/account.ts'
import {
  readAllowance,
  readBalance,
  readText,
  readToken,
  requireErc20,
  type Token,
  tokenAddress,
  UNTRUSTED,
} from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { read } from '../network/read.ts'
import { ownAddress } from '../wallet/signer.ts'

/** An amount of a token, in whole units. */
export interface TokenAmount {
  amount: string
  symbol: string
  /** The token's address. Absent for the native coin. */
  token?: Address
  /** Present when the symbol is only what the contract calls itself. */
  untrusted?: string
}

/** An amount as results show it. */
export function tokenAmount({ address, symbol, decimals, listed }: Token, units: bigint): TokenAmount {
  const amount = formatUnits(units, decimals)
  return { amount, symbol, ...(address && { token: address }), ...(!listed && { untrusted: UNTRUSTED }) }
}

/** One balance of one account. */
export async function getBalance(
  connection: Connection,
  args: { address?: string; token?: string },
  user?: string,
): Promise<TokenAmount & ChainLabel & { address: Address }> {
  const contract = tokenAddress(connection.network, args.token)
  const { address } = await resolveAccount(connection, args.address ?? (await ownAddress(connection.networks, user)))
  const [token, units] = await Promise.all([
    readToken(connection, contract),
    readBalance(connection, contract, address),
  ])
  return { ...tokenAmount(token, units), address, ...connection.label }
}

/** What a token says about itself. */
export async function getToken(
  connection: Connection,
  args: { token: string },
): Promise<Token & ChainLabel & { name?: string; totalSupply?: string; untrusted?: string }> {
  const address = tokenAddress(connection.network, args.token)
  const [token, name, supply] = await Promise.all([
    readToken(connection, address),
    address && readText(connection, address, 'name'),
    address && read(connection, { address, abi: erc20Abi, functionName: 'totalSupply' }),
  ])
  return {
    ...token,
    ...(name && { name }),
    ...(supply !== undefined && { totalSupply: formatUnits(supply, token.decimals) }),
    ...(address && { untrusted: UNTRUSTED }),
    ...connection.label,
  }
}

/** What a spender may take. */
export async function getAllowance(
  connection: Connection,
  args: { token: string; owner?: string; spender: string },
  user?: string,
): Promise<TokenAmount & ChainLabel & { owner: Address; spender: Address; unlimited: boolean }> {
  const address = requireErc20(connection.network, args.token)
  const { address: owner } = await resolveAccount(
    connection,
    args.owner ?? (await ownAddress(connection.networks, user)),
  )
  const { address: spender } = await resolveAccount(connection, args.spender)
  const [token, units] = await Promise.all([
    readToken(connection, address),
    readAllowance(connection, { token: address, owner, spender }),
  ])
  // UNI and its like cap an unlimited allowance at 96 bits.
  const unlimited = units === maxUint96 || units >= 2n ** 128n
  return { ...tokenAmount(token, units), owner, spender, unlimited, ...connection.label }
}
