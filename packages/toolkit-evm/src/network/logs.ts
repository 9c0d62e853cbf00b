import { type Address, type LogTopic, numberToHex, type RpcLog } from 'viem'
import type { Connection } from './context.ts'
import { nodeError } from './transport.ts'

/** A search for one contract's logs. Both ends of the range are included. */
export interface LogSearch {
  address: Address
  topics: LogTopic[]
  fromBlock: number
  toBlock: number
  /** Ends the search early, given what has been found. */
  enough?(found: RpcLog[]): boolean
}

const FIRST_CHUNK_BLOCKS = 10_000
const MAX_REQUESTS = 40

/**
 * Reads logs in chunks, oldest first. `next` is the first block that was not read. Providers word their limits
 * differently, so any refusal halves the chunk.
 */
export async function searchLogs(
  { client }: Connection,
  { address, topics, fromBlock, toBlock, enough }: LogSearch,
): Promise<{ found: RpcLog[]; next: number }> {
  let found: RpcLog[] = []
  let next = fromBlock
  let chunk = FIRST_CHUNK_BLOCKS
  for (let requests = 0; next <= toBlock && !enough?.(found) && requests < MAX_REQUESTS; requests++) {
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
  return { found, next }
}
