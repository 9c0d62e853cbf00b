import { encodeEventTopics, encodeFunctionData, type Hash, numberToHex, parseAbi } from 'viem'
import { getBlock, getBlockNumber } from 'viem/actions'
import type { Connection } from '../network/context.ts'
import { searchLogs } from '../network/logs.ts'
import type { Authorisation } from './plan.ts'

/** What the chain says of an authorisation. Only `pending` can change. */
export type PaymentState = { payment: 'paid'; hash: Hash } | { payment: 'pending' | 'none' }

/** The part of USDC that is EIP-3009 and EIP-712. */
export const tokenAbi = parseAbi([
  'function name() view returns (string)',
  'function version() view returns (string)',
  'function DOMAIN_SEPARATOR() view returns (bytes32)',
  'function authorizationState(address authorizer, bytes32 nonce) view returns (bool)',
  'event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce)',
  'event AuthorizationCanceled(address indexed authorizer, bytes32 indexed nonce)',
])

/** Asks the chain, at a block with its confirmations. A spent nonce alone proves nothing, as a cancel spends it too. */
export async function paymentState(connection: Connection, authorisation: Authorisation): Promise<PaymentState> {
  const { client, network } = connection
  const { token, from, nonce, validBefore, fromBlock } = authorisation
  const final = (await getBlockNumber(client)) - BigInt(network.confirmations - 1)
  if (final < fromBlock) return { payment: 'pending' }
  const data = encodeFunctionData({ abi: tokenAbi, functionName: 'authorizationState', args: [from, nonce] })
  const [block, spent] = await Promise.all([
    getBlock(client, { blockNumber: final }),
    client.request({ method: 'eth_call', params: [{ to: token, data }, numberToHex(final)] }).then(BigInt),
  ])
  if (spent === 0n) return { payment: block.timestamp >= validBefore ? 'none' : 'pending' }
  const args = { authorizer: from, nonce }
  const [used, ...indexed] = encodeEventTopics({ abi: tokenAbi, eventName: 'AuthorizationUsed', args })
  const [cancelled] = encodeEventTopics({ abi: tokenAbi, eventName: 'AuthorizationCanceled' })
  const search = { address: token, topics: [[used, cancelled], ...indexed], fromBlock, toBlock: Number(final) }
  const [log] = (await searchLogs(connection, { ...search, enough: (found) => found.length > 0 })).found
  if (!log) return { payment: 'pending' }
  return log.topics[0] === used ? { payment: 'paid', hash: log.transactionHash as Hash } : { payment: 'none' }
}
