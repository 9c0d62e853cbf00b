import { CapstanError } from '@capstan/core'
import {
  type Address,
  decodeFunctionData,
  decodeFunctionResult,
  encodeFunctionData,
  erc20Abi,
  parseAbi,
  toFunctionSelector,
} from 'viem'
import { sameAddress } from '../asset/address.ts'
import type { Connection } from '../network/context.ts'
import { read } from '../network/read.ts'
import { decodeRevert } from '../network/revert-reason.ts'
import type { Draft, Step } from '../wallet/plan.ts'
import { type Call, type Rehearsed, rehearse } from '../wallet/rehearse.ts'
import { cannotSimulate, wouldRevert } from '../wallet/simulate.ts'
import { explainRevert, formatHealth, poolAbi, poolOf, readAccount } from './aave.ts'
import { describeHealth, requireFloor } from './health.ts'

/** Steps that may touch what the wallet has in Aave. */
export interface Exposure {
  from: Address
  steps: readonly Step[]
  /** The token contracts involved. */
  tokens: readonly (Address | undefined)[]
  /** The steps may do anything, whatever tokens they move. */
  opaque: boolean | undefined
  /** They spend what has yet to arrive, so they cannot be simulated now. */
  notYet?: boolean
}

/** What a draft takes on when it weakens the wallet's account in Aave. `note` is for the approver. */
export type Caution = Pick<Draft<unknown>, 'alone' | 'ask'> & { note?: string }

const aTokenAbi = parseAbi(['function POOL() view returns (address)'])
const accountQuery = { abi: poolAbi, functionName: 'getUserAccountData' } as const
const APPROVE = toFunctionSelector('approve(address,uint256)')

/**
 * Holds any action to the floor on the health factor, since Aave lets collateral go down to a factor of 1. An allowance
 * is judged as if it were taken at once. What does not weaken the account passes, even under the floor.
 */
export async function guardCollateral(connection: Connection, exposure: Exposure): Promise<Caution> {
  const { from, steps } = exposure
  if (!(await mayTouchAave(connection, exposure))) return {}
  if (exposure.notYet) return { alone: true }

  const reading = { to: poolOf(connection), data: encodeFunctionData({ ...accountQuery, args: [from] }) }
  const taking = takingOf(steps.at(-1))
  // Both readings are of one block, so that interest does not look like the effect of the steps.
  const results = await rehearse(connection, from, [reading, ...steps, ...taking, reading])
  if (!results) {
    if ((await readAccount(connection, from)).debt === 0n) return { alone: true }
    throw cannotSimulate('the health factor afterwards is not known')
  }
  const failure = results.slice(1, -1).find(({ ok }) => !ok)
  if (failure) throw wouldRevert(decodeRevert(failure.data), { explainRevert })
  // A fresh local chain may bear a built-in chain's name, and have no pool.
  if (results[0]?.ok && results[0].data === '0x') return {}

  const [before, after] = [accountIn(results[0]), accountIn(results.at(-1))]
  if (after.debt === 0n) return after.collateral < before.collateral ? { alone: true } : {}
  if (after.health >= before.health) return {}
  requireFloor(connection, after.health)
  const health = { healthFactorBefore: formatHealth(before.health), healthFactorAfter: formatHealth(after.health) }
  const ask = 'This collateral backs a debt, and the spender can take it later, whatever the health factor is then.'
  return { alone: true, note: describeHealth(health), ...(taking.length > 0 && { ask }) }
}

async function mayTouchAave(connection: Connection, { tokens, opaque }: Exposure): Promise<boolean> {
  const { aavePool } = connection.network
  if (!aavePool) return false
  if (opaque) return true
  const pools = await Promise.all(
    tokens.map((address) => address && read(connection, { address, abi: aTokenAbi, functionName: 'POOL' })),
  )
  return pools.some((pool) => sameAddress(pool, aavePool))
}

/** The transfer that a step allows, if it sets an allowance. */
function takingOf(step: Step | undefined): Call[] {
  if (!step?.erc20 || !step.data.startsWith(APPROVE)) return []
  const args = decodeFunctionData({ abi: erc20Abi, data: step.data }).args as readonly [Address, bigint]
  return [{ to: step.to, data: encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args }) }]
}

function accountIn(result: Rehearsed | undefined): { collateral: bigint; debt: bigint; health: bigint } {
  if (!result?.ok) throw new CapstanError('CALL_REVERTED', "Aave's pool does not tell the wallet's health factor.")
  const [collateral, debt, , , , health] = decodeFunctionResult({ ...accountQuery, data: result.data })
  return { collateral, debt, health }
}
