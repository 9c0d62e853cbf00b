import { CapstanError, inertText, suggest } from '@capstan/core'
import {
  type AbiEvent,
  type Address,
  decodeEventLog,
  encodeEventTopics,
  type Hash,
  type LogTopic,
  type RpcLog,
} from 'viem'
import { getBlockNumber } from 'viem/actions'
import { UNTRUSTED } from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { searchLogs } from '../network/logs.ts'
import { fromAbiValue, parseSignature, toAbiValue } from './abi-values.ts'
import { resolveContract } from './read-contract.ts'

interface LogQuery {
  address: string
  event?: string
  where?: { name: string; value: string }[]
  fromBlock?: number
  fromLogIndex?: number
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

/** The logs of a range. When `complete` is false, ask again from `nextFromBlock` and `nextFromLogIndex`. */
export interface Logs extends ChainLabel {
  address: Address
  logs: LogEntry[]
  fromBlock: number
  toBlock: number
  complete: boolean
  nextFromBlock?: number
  nextFromLogIndex?: number
  untrusted: string
}

/** The logs of one contract, oldest first. */
export async function getLogs(connection: Connection, query: LogQuery): Promise<Logs> {
  const { client, label } = connection
  const event = query.event === undefined ? undefined : parseSignature('event', query.event)
  const topics = topicsOf(event, query.where ?? [])
  const address = await resolveContract(connection, query.address)
  const toBlock = Math.min(query.toBlock ?? Number.POSITIVE_INFINITY, Number(await getBlockNumber(client)))
  const { fromBlock = Math.max(0, toBlock - 999), fromLogIndex = 0, limit = 50 } = query
  if (fromBlock > toBlock) {
    throw new CapstanError('BLOCK_NOT_FOUND', `fromBlock ${fromBlock} lies after the last block, ${toBlock}.`)
  }
  const isWanted = (log: RpcLog): boolean => Number(log.blockNumber) > fromBlock || Number(log.logIndex) >= fromLogIndex
  const enough = (found: RpcLog[]): boolean => found.filter(isWanted).length > limit
  const { found, next } = await searchLogs(connection, { address, topics, fromBlock, toBlock, enough })
  const wanted = found.filter(isWanted)
  const over = wanted[limit]
  const rest = over
    ? { nextFromBlock: Number(over.blockNumber), nextFromLogIndex: Number(over.logIndex) }
    : next <= toBlock && { nextFromBlock: next, nextFromLogIndex: 0 }
  const logs = wanted.slice(0, limit).map((log) => toEntry(log, event))
  return { address, fromBlock, toBlock, complete: !rest, ...rest, logs, untrusted: UNTRUSTED, ...label }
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
