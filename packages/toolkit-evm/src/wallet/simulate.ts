import { CapstanError } from '@capstan/core'
import type { Address, Hex } from 'viem'
import type { Connection } from '../network/context.ts'
import { decodeRevert, revertReason } from '../network/revert-reason.ts'
import { ifRefused } from '../network/transport.ts'
import type { Plan, Step, TransactionKind } from './plan.ts'
import { rehearse, toRpcCall } from './rehearse.ts'

type Subject<Detail> = Pick<Plan<Detail>, 'from' | 'steps' | 'detail'>
type Hooks<Detail> = Pick<TransactionKind<never, Detail, unknown>, 'checkLogs' | 'withoutLogs' | 'explainRevert'>

/** A step's gas: what it needs now, and a limit with room to spare. */
export interface Gas {
  needed: bigint
  limit: bigint
}

const PLAIN_TRANSFER_GAS = 21_000n
const NO_CODE = '0x000000000000000000000000000000000000dEaD'

/**
 * Runs the steps without sending them, throws if one would fail, and gives the gas of each. On a node without
 * `eth_simulateV1` only the first step is run, and the others keep their limits.
 */
export async function simulate<Detail>(
  connection: Connection,
  subject: Subject<Detail>,
  hooks: Hooks<Detail>,
): Promise<Gas[]> {
  const { from, steps } = subject
  const [first, ...rest] = steps as [Step, ...Step[]]
  const wantsLogs = hooks.checkLogs !== undefined && first.data !== '0x'
  const results = rest.length > 0 || wantsLogs ? await rehearse(connection, from, steps) : undefined
  for (const [index, { ok, data }] of results?.entries() ?? []) {
    if (!ok) throw wouldRevert(decodeRevert(data), hooks)
    requireTrue(steps[index] as Step, data)
  }
  if (results) hooks.checkLogs?.(subject, results.at(-1)?.logs ?? [])
  else hooks.withoutLogs?.(subject)

  async function firstGas(): Promise<Gas> {
    const call = toRpcCall(from, first)
    const [answer, needed] = await Promise.all([
      results ? undefined : connection.client.request({ method: 'eth_call', params: [call, 'latest'] }),
      connection.client.request({ method: 'eth_estimateGas', params: [call] }).then(BigInt),
    ]).catch((error: unknown) => {
      const reason = revertReason(error)
      throw reason === undefined ? error : wouldRevert(reason, hooks)
    })
    if (answer) requireTrue(first, answer)
    return { needed, limit: needed === PLAIN_TRANSFER_GAS ? needed : (needed * 3n) / 2n + 20_000n }
  }

  async function laterGas(step: Step, index: number): Promise<Gas> {
    const used = results?.[index + 1]?.gasUsed
    if (used === undefined) return unsimulatedGas(connection, from, step)
    const needed = used + (await dataGas(connection, from, step))
    // What was used is net of refunds, which the limit has to cover too.
    return { needed, limit: (needed * 3n) / 2n + 40_000n }
  }

  return Promise.all([firstGas(), ...rest.map(laterGas)])
}

/** The gas of a step that cannot be run yet: its own limit, and what its data costs. */
export async function unsimulatedGas(connection: Connection, from: Address, step: Step): Promise<Gas> {
  const needed = await dataGas(connection, from, step)
  return { needed, limit: BigInt(step.gas) + (needed * 3n) / 2n }
}

/** The gas that a step's data costs by itself. Arbitrum charges for Ethereum so, and only an estimate includes that. */
async function dataGas({ client }: Connection, from: Address, { data }: Step): Promise<bigint> {
  const estimate = await client
    .request({ method: 'eth_estimateGas', params: [{ from, to: NO_CODE, data }] })
    .then(BigInt, ifRefused)
  return (estimate ?? PLAIN_TRANSFER_GAS) - PLAIN_TRANSFER_GAS
}

// USDT answers nothing at all, which counts as success.
function requireTrue({ erc20 }: Step, answer: Hex): void {
  if (!erc20 || !/^0x0+$/.test(answer)) return
  throw new CapstanError('SIMULATION_FAILED', 'In a simulation the token refused: it answered false.')
}

/** The error for a call that reverts in a simulation. */
export function wouldRevert(reason: string, hooks: Pick<Hooks<never>, 'explainRevert'> = {}): CapstanError {
  const { code = 'SIMULATION_FAILED', message: hint } = hooks.explainRevert?.(reason) ?? {}
  return new CapstanError(code, `In a simulation the transaction reverts: "${reason}".`, { hint })
}

/**
 * The error for something that is not safe without a simulation, on a node that cannot make one.
 *
 * @internal
 */
export function cannotSimulate(what: string): CapstanError {
  return new CapstanError('NOT_SUPPORTED', `The RPC does not offer eth_simulateV1, so ${what}.`, {
    hint: 'Set an rpcUrl that does. `capstan doctor --live` tries it.',
  })
}
