import { CapstanError } from '@capstan/core'
import { type Address, decodeFunctionResult, encodeFunctionData, maxUint256, parseEther } from 'viem'
import type { Connection } from '../network/context.ts'
import { decodeRevert } from '../network/revert-reason.ts'
import type { Step } from '../wallet/plan.ts'
import { rehearse } from '../wallet/rehearse.ts'
import { cannotSimulate, wouldRevert } from '../wallet/simulate.ts'
import { explainRevert, formatHealth, poolAbi, poolOf, readAccount } from './aave.ts'
import { minHealthFactor } from './settings.ts'

/** The health factor now, and as a simulation leaves it. Null means no debt. */
export interface Health {
  healthFactorBefore: string | null
  /** Absent where it could not be simulated. */
  healthFactorAfter?: string | null
}

/** Simulates steps for their effect on the health factor. If they are `risky`, it must be shown to stay over the floor. */
export async function projectHealth(
  connection: Connection,
  { from, steps, risky }: { from: Address; steps: readonly Step[]; risky: 'always' | 'with debt' | 'never' },
): Promise<Health> {
  const query = { abi: poolAbi, functionName: 'getUserAccountData', args: [from] } as const
  const [{ health: before }, results] = await Promise.all([
    readAccount(connection, from),
    rehearse(connection, from, [...steps, { to: poolOf(connection), data: encodeFunctionData(query) }]),
  ])
  const healthFactorBefore = formatHealth(before)
  const guarded = risky === 'always' || (risky === 'with debt' && before !== maxUint256)
  const failure = results?.find(({ ok }) => !ok)
  const answer = results?.at(-1)
  if (!answer || failure) {
    if (!guarded) return { healthFactorBefore }
    throw failure
      ? wouldRevert(decodeRevert(failure.data), { explainRevert })
      : cannotSimulate('the health factor afterwards is not known')
  }
  const after = decodeFunctionResult({ ...query, data: answer.data })[5]
  if (guarded) requireFloor(connection, after)
  return { healthFactorBefore, healthFactorAfter: formatHealth(after) }
}

/** Refuses what would leave this health factor, if it is under the floor. */
export function requireFloor({ networks }: Connection, health: bigint): void {
  const floor = minHealthFactor(networks)
  if (health >= parseEther(floor)) return
  const message = `The health factor would be ${formatHealth(health)}; the floor is ${floor}.`
  throw new CapstanError('HEALTH_TOO_LOW', message, {
    hint: 'Use a smaller amount, repay debt, or supply more collateral.',
  })
}

/** For an approval. */
export function describeHealth({ healthFactorBefore: before, healthFactorAfter: after }: Health): string {
  const name = (health: string | null): string => health ?? 'none (no debt)'
  const later = after === undefined ? 'not simulated' : name(after)
  return `Health factor: ${name(before)} now, ${later} after, at today's prices. Under 1, collateral is sold off.`
}
