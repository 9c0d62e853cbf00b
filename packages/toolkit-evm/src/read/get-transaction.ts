import { CapstanError } from '@capstan/core'
import { type Address, formatUnits, getAddress, type Hash, type Log } from 'viem'
import { getBlock, getBlockNumber } from 'viem/actions'
import { isoTime } from '../asset/price.ts'
import { readToken } from '../asset/token.ts'
import { transfersIn } from '../asset/transfers.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { feePaid, findReceipt, findTransaction, whyReverted } from '../network/transactions.ts'
import { type TokenAmount, tokenAmount } from './tokens.ts'

/** A transfer in whole units, or in `rawAmount` when the token does not tell its decimals. */
export type DecodedTransfer = { from: Address; to: Address } & (TokenAmount | { token: Address; rawAmount: string })

/** A transaction and what became of it. `value` and `fee` are in `symbol`, the native coin. */
export interface TransactionSummary extends ChainLabel {
  hash: Hash
  status: 'confirmed' | 'reverted' | 'pending'
  from: Address
  to: Address | null
  value: string
  symbol: string
  nonce: number
  block?: number
  time?: string
  confirmations?: number
  fee?: string
  revertReason?: string
  transfers: DecodedTransfer[]
  /** How many more transfers there are than are shown. */
  moreTransfers?: number
}

const MAX_TRANSFERS = 50

/** One transaction, with its ERC-20 transfers decoded. */
export async function getTransaction(connection: Connection, args: { hash: string }): Promise<TransactionSummary> {
  const { client, network, label } = connection
  const hash = args.hash as Hash
  const [sent, receipt] = await Promise.all([findTransaction(connection, hash), findReceipt(connection, hash)])
  if (!sent) {
    throw new CapstanError('TRANSACTION_NOT_FOUND', `The RPC of ${network.name} knows no transaction with that hash.`, {
      hint: 'It may be on another chain, or have been dropped or replaced.',
    })
  }
  const { symbol, decimals } = network.native
  const [from, to] = [getAddress(sent.from), sent.to ? getAddress(sent.to) : null]
  const basics = { hash, from, to, value: formatUnits(sent.value, decimals), symbol, nonce: sent.nonce, ...label }
  if (!receipt) return { ...basics, status: 'pending', transfers: [] }
  const [block, head, transfers] = await Promise.all([
    getBlock(client, { blockNumber: receipt.blockNumber }),
    getBlockNumber(client),
    decodeTransfers(connection, receipt.logs),
  ])
  return {
    ...basics,
    status: receipt.status === 'success' ? 'confirmed' : 'reverted',
    ...(receipt.status === 'reverted' && { revertReason: await whyReverted(connection, receipt) }),
    block: Number(receipt.blockNumber),
    time: isoTime(block.timestamp),
    confirmations: Math.max(1, Number(head - receipt.blockNumber) + 1),
    fee: formatUnits(feePaid(receipt), decimals),
    ...transfers,
  }
}

async function decodeTransfers(
  connection: Connection,
  logs: Log[],
): Promise<Pick<TransactionSummary, 'transfers' | 'moreTransfers'>> {
  const all = transfersIn(logs)
  const transfers = await Promise.all(
    all.slice(0, MAX_TRANSFERS).map(async ({ token, from, to, units }) => {
      try {
        return { from, to, ...tokenAmount(await readToken(connection, token), units) }
      } catch (error) {
        if (!(error instanceof CapstanError && error.code === 'NOT_A_TOKEN')) throw error
        return { from, to, token, rawAmount: String(units) }
      }
    }),
  )
  return { transfers, ...(all.length > MAX_TRANSFERS && { moreTransfers: all.length - MAX_TRANSFERS }) }
}
