import { CapstanError, inertText, suggest } from '@capstan/core'
import {
  type AbiEvent,
  type Address,
  decodeEventLog,
  encodeEventTopics,
  type Hash,
  type LogTopic,
  numberToHex,
  type RpcLog,
} from 'viem'
import { getBlockNumber } from 'viem/actions'
import { UNTRUSTED } from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { nodeError } from '../network/transport.ts'
import { fromAbiValue, parseSignature, toAbiValue } from './abi-values.ts'
import { resolveContract } from './read-contract.ts'

interface LogQuery {
  address: string
  event?: string
  where?: { name: string; value: string }[]
  fromBlock?: number
  toBlock?: number
  limit?: number
}

/** One log: `args` when it fits the event that was given, else `topics` and `data`. */
export interface LogEntry {
  block: number
  hash: Hash | null
  logIndex: number
  args?: unknown
  topics?: string[]
  data?: unknown
}

/** The logs of a range. When `complete` is false, ask again from `nextFromBlock`; that block's logs may repeat. */
export interface Logs extends ChainLabel {
  address: Address
  logs: LogEntry[]
  fromBlock: number
  toBlock: number
  complete: boolean
  nextFromBlock?: number
  untrusted: string
}

const FIRST_CHUNK_BLOCKS = 10_000
const MAX_REQUESTS = 40

/** Reads logs in chunks. Providers word their limits differently, so any refusal halves the chunk. */
export async function getLogs(connection: Connection, query: LogQuery): Promise<Logs> {
  const { client, label } = connection
  const event = query.event === undefined ? undefined : parseSignature('event', query.event)
  const topics = topicsOf(event, query.where ?? [])
  const address = await resolveContract(connection, query.address)
  const toBlock = Math.min(query.toBlock ?? Number.POSITIVE_INFINITY, Number(await getBlockNumber(client)))
  const { fromBlock = Math.max(0, toBlock - 999), limit = 50 } = query
  if (fromBlock > toBlock) {
    throw new CapstanError('BLOCK_NOT_FOUND', `fromBlock ${fromBlock} lies after the last block, ${toBlock}.`)
  }
  let found: RpcLog[] = []
  let next = fromBlock
  let chunk = FIRST_CHUNK_BLOCKS
  for (let requests = 0; next <= toBlock && found.length <= limit && requests < MAX_REQUESTS; requests++) {
    const last = Math.min(next + chunk - 1, toBlock)
    const filter = { address, topics, fromBlock: numberToHex(next), toBlock: numberToHex(last) }
    try {
      found = found.concat(await client.request({ method: 'eth_getLogs', params: [filter] }))
      next = last + 1
    } catch (error) {
      if (nodeError(error) && last > next) chunk = Math.ceil((last - next + 1) / 2)
      else if (next > fromBlock) break
      else throw error
    }
  }
  if (found.length > limit) next = Number(found[limit]?.blockNumber)
  const logs = found.slice(0, limit).map((log) => toEntry(log, event))
  const complete = next > toBlock
  return {
    address,
    fromBlock,
    toBlock,
    complete,
    ...(!complete && { nextFromBlock: next }),
    logs,
    untrusted: UNTRUSTED,
    ...label,
  }
}

function topicsOf(event: AbiEvent | undefined, where: { name: string; value: string }[]): LogTopic[] {
  const indexed = event?.inputs.filter((input) => input.indexed) ?? []
  const args = where.map(({ name, value }) => {
    const input = indexed.find((candidate) => candidate.name === name)
    if (input) return [name, toAbiValue(input, value)]
    throw new CapstanError('INVALID_ABI', `The event has no indexed argument "${inertText(name, 40)}".`, {
      hint: suggest(
        name,
        indexed.map((candidate) => candidate.name ?? ''),
      ),
    })
  })
  return event ? encodeEventTopics({ abi: [event], args: Object.fromEntries(args) }) : []
}

function toEntry({ blockNumber, transactionHash, logIndex, topics, data }: RpcLog, event?: AbiEvent): LogEntry {
  const place = { block: Number(blockNumber), hash: transactionHash, logIndex: Number(logIndex) }
  try {
    if (event) return { ...place, args: fromAbiValue(decodeEventLog({ abi: [event], topics, data }).args) }
  } catch {
    // It has the same topic and another layout, as an NFT's Transfer does.
  }
  return { ...place, topics, data: fromAbiValue(data) }
}
