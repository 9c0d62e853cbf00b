import { type Address, encodeEventTopics, erc20Abi, formatLog, getAddress, type Hash } from 'viem'
import { getBlock, getTransactionReceipt } from 'viem/actions'
import { sameAddress } from '../asset/address.ts'
import type { Token } from '../asset/token.ts'
import { transfersIn } from '../asset/transfers.ts'
import type { Connection } from '../network/context.ts'
import { searchLogs } from '../network/logs.ts'
import { tokenAmount } from '../read/tokens.ts'
import type { Incoming } from './arrival.ts'

/** The payments that are looked for. `least` is at least 1, as anyone can log a transfer of nothing. */
export interface Wanted {
  token: Token
  to: Address
  from: Address | undefined
  least: bigint
}

/** Both ends are included. */
interface Range {
  fromBlock: number
  toBlock: number
}

/** What was found, oldest first, and the first block that was not read. */
interface Scanned {
  found: Incoming[]
  next: number
}

const BLOCKS_AT_ONCE = 20

/** Reads as much of a range as one look can. */
export function scan(connection: Connection, wanted: Wanted, range: Range): Promise<Scanned> {
  return (wanted.token.address ? scanLogs : scanBlocks)(connection, wanted, range)
}

function matches({ to, from, least }: Wanted, sent: { from: Address; to: Address | null; units: bigint }): boolean {
  const isFromPayer = from ? sameAddress(sent.from, from) : !sameAddress(sent.from, to)
  return isFromPayer && sameAddress(sent.to, to) && sent.units >= least
}

async function scanLogs(connection: Connection, wanted: Wanted, range: Range): Promise<Scanned> {
  const { token, to, from } = wanted
  const topics = encodeEventTopics({ abi: erc20Abi, eventName: 'Transfer', args: { from, to } })
  const search = { address: token.address as Address, topics, ...range }
  const { found: logs, next } = await searchLogs(connection, { ...search, enough: (some) => some.length > 0 })
  const found = logs.flatMap((log) => {
    const [sent] = transfersIn([formatLog(log)])
    if (!sent || log.removed || !matches(wanted, sent)) return []
    const place = { hash: log.transactionHash as Hash, block: Number(log.blockNumber), logIndex: Number(log.logIndex) }
    return { from: sent.from, to, ...tokenAmount(token, sent.units), ...place }
  })
  return { found, next }
}

/** The native coin logs nothing, so it is seen only as the value of a transaction. */
async function scanBlocks({ client }: Connection, wanted: Wanted, { fromBlock, toBlock }: Range): Promise<Scanned> {
  const length = Math.max(0, Math.min(BLOCKS_AT_ONCE, toBlock - fromBlock + 1))
  const blocks = await Promise.all(
    Array.from({ length }, (_, at) =>
      getBlock(client, { blockNumber: BigInt(fromBlock + at), includeTransactions: true }),
    ),
  )
  const found: Incoming[] = []
  for (const { from, to, value, hash, blockNumber } of blocks.flatMap(({ transactions }) => transactions)) {
    if (!matches(wanted, { from, to, units: value })) continue
    const { status } = await getTransactionReceipt(client, { hash })
    const amount = tokenAmount(wanted.token, value)
    if (status === 'success')
      found.push({ from: getAddress(from), to: wanted.to, ...amount, hash, block: Number(blockNumber) })
  }
  return { found, next: fromBlock + length }
}
