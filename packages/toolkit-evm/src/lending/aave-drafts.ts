import { CapstanError } from '@capstan/core'
import { type Address, encodeFunctionData, type Hex, maxUint256 } from 'viem'
import { isAll, parseAmount } from '../asset/amount.ts'
import { toAsset } from '../asset/to-asset.ts'
import { describeAmount, readBalance } from '../asset/token.ts'
import { tokenAmount } from '../read/tokens.ts'
import { allowIfNeeded } from '../wallet/allowance.ts'
import type { Draft, DraftContext, Step } from '../wallet/plan.ts'
import { poolAbi as abi, poolOf, type Reserve, readLiquidity, yieldPercent } from './aave.ts'
import { describeHealth, projectHealth } from './health.ts'
import type { LendDetail } from './lent.ts'

type Drafter = (reserve: Reserve, amount: string, context: DraftContext) => Promise<Draft<LendDetail>>

const VARIABLE_RATE = 2n
const CROWDED_BPS = 9700

/** Supplies a token, which then earns interest and may serve as collateral. */
export const supply: Drafter = async (reserve, amount, context) => {
  const { token } = reserve
  const units = await context.amount(amount, token)
  const data = encodeFunctionData({ abi, functionName: 'supply', args: [token.address, units, context.from, 0] })
  const { usedBps } = await readLiquidity(context.connection, reserve)
  const words = `Supply ${describeAmount(token, units)} to Aave, now at ${yieldPercent(reserve.supplyRate)}% a year.`
  const draft = await paying(context, { reserve, units, data, words })
  return {
    ...draft,
    purpose: { kind: 'transfer', gives: { ...toAsset(token), amount: draft.detail.shown.amount } },
    ...(usedBps >= CROWDED_BPS && {
      ask: `${usedBps / 100}% of this market is lent out, so a withdrawal may have to wait.`,
    }),
  }
}

/** Repays debt. The pool takes no more than is owed when it is mined. */
export const repay: Drafter = async (reserve, amount, context) => {
  const { token } = reserve
  const debt = await readBalance(context.connection, reserve.debtToken, context.from)
  if (debt === 0n) throw new CapstanError('NO_DEBT', `The wallet owes Aave no ${toAsset(token).asset}.`)
  // A thousandth is days of interest, so that no dust is left to hold up the collateral.
  const whole = debt + debt / 1000n + 1n
  const available = await context.available(token)
  // biome-ignore lint/complexity/useMathMinMax: these are bigints.
  const offered = isAll(amount) ? (available > debt ? available : debt) : parseAmount(amount, token)
  const units = offered < whole ? offered : whole
  const data = encodeFunctionData({
    abi,
    functionName: 'repay',
    args: [token.address, units, VARIABLE_RATE, context.from],
  })
  const words =
    units > debt
      ? `Repay Aave all ${describeAmount(token, debt)}, with interest until it is mined: at most ${describeAmount(token, units)}.`
      : `Repay Aave ${describeAmount(token, units)} of ${describeAmount(token, debt)}.`
  const draft = await paying(context, { reserve, units, data, words })
  const purpose = { kind: 'repay', gives: { ...toAsset(token), amount: draft.detail.shown.amount } } as const
  return { ...draft, purpose }
}

/** Takes back what was supplied. */
export const withdraw: Drafter = async (reserve, amount, context) => {
  const { token } = reserve
  const supplied = await readBalance(context.connection, reserve.aToken, context.from)
  const units = isAll(amount) ? supplied : parseAmount(amount, token)
  if (units === 0n || units > supplied) {
    throw new CapstanError('INSUFFICIENT_FUNDS', `The wallet has ${describeAmount(token, supplied)} in Aave.`)
  }
  const args = [token.address, isAll(amount) ? maxUint256 : units, context.from] as const
  const data = encodeFunctionData({ abi, functionName: 'withdraw', args })
  const words = `Withdraw ${isAll(amount) ? 'all ' : ''}${describeAmount(token, units)} from Aave.`
  return taking(context, { reserve, units, data, words }, 'with debt')
}

/** Borrows at the variable rate. The debt counts as spending. */
export const borrow: Drafter = async (reserve, amount, context) => {
  const { token } = reserve
  const units = parseAmount(amount, token)
  const args = [token.address, units, VARIABLE_RATE, 0, context.from] as const
  const data = encodeFunctionData({ abi, functionName: 'borrow', args })
  const words = `Borrow ${describeAmount(token, units)} from Aave, at a variable rate that is now ${yieldPercent(reserve.borrowRate)}% a year.`
  const draft = await taking(context, { reserve, units, data, words }, 'always')
  return { ...draft, charges: [{ token, units }], ask: 'Only a person may take on debt.' }
}

interface PoolCall {
  reserve: Reserve
  units: bigint
  data: Hex
  words: string
}

const toStep = (to: Address, data: Hex): Step => ({ to, data, value: '0', gas: '600000' })

async function paying(context: DraftContext, { reserve, units, data, words }: PoolCall): Promise<Draft<LendDetail>> {
  const { connection, from } = context
  const { token } = reserve
  const spender = poolOf(connection)
  const steps = [...(await allowIfNeeded(context, { token: token.address, spender, units })), toStep(spender, data)]
  const health = await projectHealth(connection, { from, steps, risky: 'never' })
  return {
    summary: `${words} ${describeHealth(health)}`,
    steps,
    spend: { token, units },
    allowance: { token, spender },
    detail: { token, shown: { market: 'aave', ...tokenAmount(token, units), ...health } },
  }
}

async function taking(
  { connection, from }: DraftContext,
  { reserve, units, data, words }: PoolCall,
  risky: 'always' | 'with debt',
): Promise<Draft<LendDetail>> {
  const { token } = reserve
  const { free } = await readLiquidity(connection, reserve)
  if (units > free) {
    throw new CapstanError('NO_LIQUIDITY', `Aave has only ${describeAmount(token, free)} free: the rest is lent out.`, {
      hint: 'Take less, or wait for borrowers to repay.',
    })
  }
  const steps = [toStep(poolOf(connection), data)]
  const health = await projectHealth(connection, { from, steps, risky })
  return {
    summary: `${words} ${describeHealth(health)}`,
    steps,
    receive: { token, units },
    alone: true,
    detail: { token, shown: { market: 'aave', ...tokenAmount(token, units), ...health } },
  }
}
