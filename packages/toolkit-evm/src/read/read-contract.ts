import { CapstanError } from '@capstan/core'
import { type Address, decodeFunctionResult, encodeFunctionData } from 'viem'
import { resolveAccount } from '../asset/account.ts'
import { UNTRUSTED } from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { revertReason } from '../network/revert-reason.ts'
import { fromAbiValue, parseSignature, toAbiValue } from './abi-values.ts'

/** A contract named by a listed token's symbol, or as any other account is. */
export async function resolveContract(connection: Connection, text: string): Promise<Address> {
  const listed = connection.network.tokens.get(text.toUpperCase())
  return (await resolveAccount(connection, listed?.address ?? text)).address
}

/** Calls one function without sending anything. It never follows an off-chain look-up. */
export async function readContract(
  connection: Connection,
  { address, signature, args = [] }: { address: string; signature: string; args?: (string | number | boolean)[] },
): Promise<ChainLabel & { address: Address; result: unknown; untrusted: string }> {
  const item = parseSignature('function', signature)
  if (args.length !== item.inputs.length) {
    throw new CapstanError('INVALID_ABI', `${item.name} takes ${item.inputs.length} arguments, not ${args.length}.`)
  }
  const call = encodeFunctionData({ abi: [item], args: item.inputs.map((input, at) => toAbiValue(input, args[at])) })
  const to = await resolveContract(connection, address)
  const data = await connection.client
    .request({ method: 'eth_call', params: [{ to, data: call }, 'latest'] })
    .catch((error: unknown) => {
      const reason = revertReason(error)
      throw reason === undefined ? error : new CapstanError('CALL_REVERTED', `${item.name} reverted: "${reason}".`)
    })
  try {
    const value = item.outputs.length === 0 ? data : decodeFunctionResult({ abi: [item], data })
    return { address: to, result: fromAbiValue(value), untrusted: UNTRUSTED, ...connection.label }
  } catch {
    const answer = data === '0x' ? 'nothing' : 'data that does not fit the return types'
    throw new CapstanError('INVALID_ABI', `${to} answered ${item.name} with ${answer}.`, {
      hint: `Check the signature, and that this is a contract on ${connection.network.name}.`,
    })
  }
}
