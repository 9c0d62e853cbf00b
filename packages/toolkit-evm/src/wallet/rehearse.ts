import { type Address, formatLog, type Hex, type Log, numberToHex, type RpcLog } from 'viem'
import type { Connection } from '../network/context.ts'
import { ifRefused } from '../network/transport.ts'

/** A call from the wallet. */
export interface Call {
  to: Address
  data: Hex
  value?: string
}

/** What one call did in a simulation. `data` is its answer, or why it reverted. */
export interface Rehearsed {
  ok: boolean
  data: Hex
  gasUsed: bigint
  logs: Log[]
}

/** In a simulation, a call to this address answers with the native balance of the address that is its data. */
export const BALANCE_READER = '0x00000000000000000000000000000000Ba1A9Ce5'
const BALANCE_READER_CODE = '0x6000353160005260206000f3'

/** Runs calls in order, each on what the last left, and sends nothing. Undefined on a node without `eth_simulateV1`. */
export async function rehearse(
  { client }: Connection,
  from: Address,
  calls: readonly Call[],
): Promise<Rehearsed[] | undefined> {
  const readsBalance = calls.some(({ to }) => to === BALANCE_READER)
  const block = {
    calls: calls.map((call) => toRpcCall(from, call)),
    ...(readsBalance && { stateOverrides: { [BALANCE_READER]: { code: BALANCE_READER_CODE as Hex } } }),
  }
  const blocks = await client
    .request({ method: 'eth_simulateV1', params: [{ blockStateCalls: [block] }, 'latest'] })
    .catch(ifRefused)
  const results = blocks?.[0]?.calls
  if (results?.length !== calls.length) return undefined
  return results.map(({ status, returnData, gasUsed, logs = [], error }) => ({
    ok: status === '0x1',
    data: error?.data ?? returnData,
    gasUsed: BigInt(gasUsed),
    logs: logs.map((log) => formatLog(log as RpcLog)),
  }))
}

/** A call as a node takes it. */
export function toRpcCall(
  from: Address,
  { to, data, value = '0' }: Call,
): { from: Address; to: Address; data: Hex; value: Hex } {
  return { from, to, data, value: numberToHex(BigInt(value)) }
}
