import { CapstanError } from '@capstan/core'
import { type Address, formatLog, type Hex, numberToHex, type RpcLog } from 'viem'
import type { Connection } from '../network/context.ts'
import { decodeRevert, revertReason } from '../network/revert-reason.ts'
import { nodeError } from '../network/transport.ts'
import type { Plan, Step, TransactionKind } from './plan.ts'

type Subject<Detail> = Pick<Plan<Detail>, 'from' | 'steps' | 'detail'>
type Hooks<Detail> = Pick<TransactionKind<never, Detail, unknown>, 'checkLogs' | 'explainRevert'>

interface SimulatedCall {
  status: Hex
  returnData: Hex
  gasUsed: Hex
  logs?: RpcLog[]
  error?: { data?: Hex }
}

const PLAIN_TRANSFER_GAS = 21_000n

/**
 * Runs the steps without sending them, throws if one would fail, and gives them gas limits. On a node without
 * `eth_simulateV1` only the first step is run, and the others keep their limits.
 */
export async function simulate<Detail>(
  connection: Connection,
  subject: Subject<Detail>,
  hooks: Hooks<Detail>,
): Promise<Step[]> {
  const { from, steps } = subject
  const results = steps.length > 1 || hooks.checkLogs ? await simulateAll(connection, subject) : undefined
  if (results) {
    const limited = steps.map((step, index) => {
      const { status, returnData, gasUsed, error } = results[index] as SimulatedCall
      if (status !== '0x1') throw wouldRevert(decodeRevert(error?.data ?? returnData), hooks)
      requireTrue(step, returnData)
      // What was used is net of refunds, which the limit has to cover too.
      return { ...step, gas: String((BigInt(gasUsed) * 3n) / 2n + 40_000n) }
    })
    hooks.checkLogs?.(
      subject,
      (results.at(-1)?.logs ?? []).map((log) => formatLog(log)),
    )
    return limited
  }
  const [first, ...rest] = steps as [Step, ...Step[]]
  const call = toCall(from, first)
  const [answer, estimate] = await Promise.all([
    connection.client.request({ method: 'eth_call', params: [call, 'latest'] }),
    connection.client.request({ method: 'eth_estimateGas', params: [call] }).then(BigInt),
  ]).catch((error: unknown) => {
    const reason = revertReason(error)
    throw reason === undefined ? error : wouldRevert(reason, hooks)
  })
  requireTrue(first, answer)
  return [
    { ...first, gas: String(estimate === PLAIN_TRANSFER_GAS ? estimate : (estimate * 5n) / 4n + 20_000n) },
    ...rest,
  ]
}

async function simulateAll(
  { client }: Connection,
  { from, steps }: Subject<unknown>,
): Promise<SimulatedCall[] | undefined> {
  const blockStateCalls = [{ calls: steps.map((step) => toCall(from, step)) }]
  try {
    const [block] = await client.request({ method: 'eth_simulateV1', params: [{ blockStateCalls }, 'latest'] })
    return block?.calls.length === steps.length ? (block.calls as SimulatedCall[]) : undefined
  } catch (error) {
    // Gateways refuse a method that they lack with an HTTP status as often as with a JSON-RPC error.
    const { cause } = error as { cause?: unknown }
    if (nodeError(error) || (cause instanceof CapstanError && !cause.retryable)) return undefined
    throw error
  }
}

function toCall(from: Address, { to, data, value }: Step): { from: Address; to: Address; data: Hex; value: Hex } {
  return { from, to, data, value: numberToHex(BigInt(value)) }
}

// USDT answers nothing at all, which counts as success.
function requireTrue({ erc20 }: Step, answer: Hex): void {
  if (!erc20 || !/^0x0+$/.test(answer)) return
  throw new CapstanError('SIMULATION_FAILED', 'In a simulation the token refused: it answered false.')
}

function wouldRevert<Detail>(reason: string, hooks: Hooks<Detail>): CapstanError {
  const { code = 'SIMULATION_FAILED', message: hint } = hooks.explainRevert?.(reason) ?? {}
  return new CapstanError(code, `In a simulation the transaction reverts: "${reason}".`, { hint })
}
