import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type ContractFunctionReturnType,
  type DecodeFunctionResultParameters,
  decodeFunctionResult,
  type EncodeFunctionDataParameters,
  encodeFunctionData,
} from 'viem'
import type { Connection } from './context.ts'

type Any = 'pure' | 'view' | 'nonpayable' | 'payable'

/**
 * Reads a contract through the connection's batch. Undefined when it reverts or answers in another shape.
 *
 * @example
 * const abi = [{ type: 'function', name: 'paused', stateMutability: 'view', inputs: [], outputs: [{ type: 'bool' }] }] as const
 * const address = '0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913'
 * await createNetworks({}).use('base', signal, (connection) => read(connection, { address, abi, functionName: 'paused' }))
 */
export async function read<const Items extends Abi, Name extends ContractFunctionName<Items>>(
  connection: Connection,
  call: { address: Address; abi: Items; functionName: Name; args?: ContractFunctionArgs<Items, Any, Name> },
): Promise<ContractFunctionReturnType<Items, Any, Name> | undefined> {
  const data = await connection.call(call.address, encodeFunctionData(call as EncodeFunctionDataParameters))
  if (data === undefined || data === '0x') return undefined
  try {
    const value = decodeFunctionResult({ ...call, data } as DecodeFunctionResultParameters)
    return value as ContractFunctionReturnType<Items, Any, Name>
  } catch {
    return undefined
  }
}
