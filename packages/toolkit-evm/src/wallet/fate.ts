import type { Address, Transaction, TransactionReceipt } from 'viem'
import { getBlock, getTransactionCount } from 'viem/actions'
import { recoverAuthorizationAddress } from 'viem/utils'
import { sameAddress } from '../asset/address.ts'
import type { Connection } from '../network/context.ts'
import { firstBlockWhere } from '../network/first-block-where.ts'
import { findReceipt } from '../network/transactions.ts'
import type { Signed, Step } from './plan.ts'

/** What was mined at a transaction's nonce. */
export interface Fate {
  receipt: TransactionReceipt
  /** It does the same thing: it is the transaction itself, or a copy with higher fees. */
  same: boolean
  /** It is deep enough in the chain to be taken as final. */
  final: boolean
}

/** The account and the chain at one moment. */
export interface View {
  from: Address
  head: bigint
  minedCount: number
  /** All that was signed at a nonce. */
  rivals(nonce: number): readonly Signed[]
}

/**
 * Undefined while nothing is seen at the nonce. A missing receipt proves nothing, as nodes lag and prune, so a
 * transaction counts as replaced only once the one that took its place has been found.
 */
export async function fateOf(connection: Connection, own: Signed, view: View): Promise<Fate | undefined> {
  const taken = own.nonce < view.minedCount
  const rivals = taken ? view.rivals(own.nonce).filter(({ hash }) => hash !== own.hash) : []
  async function judge(
    hash: Signed['hash'],
    { to, data, value }: Pick<Step, 'data' | 'value'> & { to: string | null },
  ): Promise<Fate | undefined> {
    const receipt = await findReceipt(connection, hash)
    const same = sameAddress(to, own.to) && data === own.data && value === own.value
    return receipt && { receipt, same, final: await isFinal(connection, receipt, view.head) }
  }
  for (const candidate of [own, ...rivals]) {
    const fate = await judge(candidate.hash, candidate)
    if (fate) return fate
  }
  const stranger = taken ? await findAtNonce(connection, own.nonce, view) : undefined
  if (!stranger) return undefined
  const isOwn = sameAddress(stranger.from, view.from) && stranger.nonce === own.nonce
  return judge(stranger.hash, { to: isOwn ? stranger.to : null, data: stranger.input, value: String(stranger.value) })
}

async function isFinal({ client, network }: Connection, receipt: TransactionReceipt, head: bigint): Promise<boolean> {
  if (network.confirmations === 1) return true
  if (head - receipt.blockNumber + 1n < network.confirmations) return false
  return (await getBlock(client, { blockNumber: receipt.blockNumber })).hash === receipt.blockHash
}

/** Finds the block in which the account passed a nonce. */
async function findAtNonce(
  { client }: Connection,
  nonce: number,
  { from, head }: View,
): Promise<Transaction | undefined> {
  const passed = async (blockNumber: bigint): Promise<boolean> =>
    (await getTransactionCount(client, { address: from, blockNumber })) > nonce
  const blockNumber = await firstBlockWhere(passed, head)
  const { transactions } = await getBlock(client, { blockNumber, includeTransactions: true })
  const sent = transactions.find((transaction) => sameAddress(transaction.from, from) && transaction.nonce === nonce)
  return sent ?? findAuthorisation(transactions, from, nonce)
}

/** An EIP-7702 authorisation uses up a nonce too, inside anyone's transaction. */
async function findAuthorisation(
  transactions: Transaction[],
  from: Address,
  nonce: number,
): Promise<Transaction | undefined> {
  for (const transaction of transactions) {
    for (const authorization of transaction.authorizationList ?? []) {
      if (authorization.nonce !== nonce) continue
      const signer = await recoverAuthorizationAddress({ authorization }).catch(() => undefined)
      if (sameAddress(signer, from)) return transaction
    }
  }
  return undefined
}
