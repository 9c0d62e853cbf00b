import {
  type Hash,
  numberToHex,
  type Transaction,
  TransactionNotFoundError,
  type TransactionReceipt,
  TransactionReceiptNotFoundError,
} from 'viem'
import { getTransaction, getTransactionReceipt } from 'viem/actions'
import type { Connection } from './context.ts'
import { revertReason } from './revert-reason.ts'
import { nodeError } from './transport.ts'

// While geth builds its index, it says this of every hash that it does not know.
const isIndexing = (error: unknown): boolean => /indexing is in progress/i.test(nodeError(error)?.message ?? '')

/** A transaction, mined or not, if the node knows it. */
export function findTransaction({ client }: Connection, hash: Hash): Promise<Transaction | undefined> {
  return getTransaction(client, { hash }).catch((error: unknown) => {
    if (error instanceof TransactionNotFoundError || isIndexing(error)) return undefined
    throw error
  })
}

/** The receipt of exactly this hash, if it is mined. */
export function findReceipt({ client }: Connection, hash: Hash): Promise<TransactionReceipt | undefined> {
  return getTransactionReceipt(client, { hash }).catch((error: unknown) => {
    if (error instanceof TransactionReceiptNotFoundError || isIndexing(error)) return undefined
    throw error
  })
}

/** All that a transaction cost in gas, with an OP Stack chain's data fee. */
export function feePaid(receipt: TransactionReceipt & { l1Fee?: string | null }): bigint {
  return receipt.gasUsed * receipt.effectiveGasPrice + BigInt(receipt.l1Fee ?? 0)
}

/** Receipts hold no reason, so this runs the call again at the end of its block. */
export async function whyReverted(connection: Connection, receipt: TransactionReceipt): Promise<string> {
  const unknown = 'the node gave no reason'
  try {
    const { from, to, input, value, gas } = await getTransaction(connection.client, { hash: receipt.transactionHash })
    if (gas === receipt.gasUsed) return 'it used all its gas'
    const call = { from, to, data: input, value: numberToHex(value) }
    await connection.client.request({ method: 'eth_call', params: [call, numberToHex(receipt.blockNumber)] })
    return unknown
  } catch (error) {
    return revertReason(error) ?? unknown
  }
}
