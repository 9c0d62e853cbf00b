import { CapstanError, decimal, type Spend } from '@capstan/core'
import type { Address } from '@solana/kit'
import { describeAmount, isAll, max, min, parseAmount, total } from '../asset/amount.ts'
import { isSol, SOL, type Token } from '../asset/token.ts'
import { associatedAccount, tokenStateOf } from '../asset/token-account.ts'
import { readAccount, rentFor } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import { type Drafting, feeOf, type Plan } from './plan.ts'

const MIN_UNIT_PRICE = 10_000n

/** A priority fee in lamports, at a price that three in four recent blocks took, and within the limit. */
export async function priorityFeeFor({ rpc, settings }: Connection, writes: Address[], units: number): Promise<bigint> {
  const recent = await rpc.getRecentPrioritizationFees(writes).send()
  const prices = recent.map(({ prioritizationFee }) => prioritizationFee).sort((a, b) => Number(a - b))
  const price = max(prices[Math.floor(prices.length * 0.75)] ?? 0n, MIN_UNIT_PRICE)
  const limit = BigInt(decimal(settings.maxPriorityFee).times(1e9).floor().toString())
  return min((price * BigInt(units)) / 1_000_000n, limit)
}

/** What the wallet can spend once the earlier actions of its batch have run, at worst. */
async function available({ connection, from, preceding }: Drafting, token: Token): Promise<bigint> {
  const account = await readAccount(connection, isSol(token) ? from : await associatedAccount(from, token))
  const held = isSol(token) ? account.lamports : (tokenStateOf(account)?.amount ?? 0n)
  const unitsIn = (amounts: Spend[]): bigint =>
    total(amounts.filter(({ asset }) => asset === token.asset).map(({ amount }) => parseAmount(amount, token)))
  const brought = unitsIn(preceding.flatMap(({ receive }) => receive ?? []))
  return max(held + brought - unitsIn(preceding.flatMap(({ spend }) => spend)), 0n)
}

/** An amount in units. "all" of SOL leaves `keep` lamports. */
export async function unitsOf(
  drafting: Drafting,
  text: string,
  { token, keep }: { token: Token; keep: bigint },
): Promise<bigint> {
  if (!isAll(text)) return parseAmount(text, token)
  const units = (await available(drafting, token)) - (isSol(token) ? keep : 0n)
  if (units > 0n) return units
  throw new CapstanError('INSUFFICIENT_FUNDS', `The wallet has no ${token.asset} to spend.`)
}

/** Refuses a plan that the wallet cannot pay for, or that would leave it under the rent minimum. */
export async function requireFunds(drafting: Drafting, plan: Plan): Promise<void> {
  const { token, units } = plan.gives
  const [held, lamports, least] = await Promise.all([
    available(drafting, token),
    available(drafting, SOL),
    rentFor(drafting.connection, 0),
  ])
  if (held < units) {
    const message = `This needs ${describeAmount(units, token)}, and the wallet has ${describeAmount(held, token)}.`
    throw new CapstanError('INSUFFICIENT_FUNDS', message)
  }
  const costs = feeOf(plan) + plan.rent
  const left = lamports - costs - (isSol(token) ? units : 0n)
  if (left < 0n) {
    const message = `The wallet is ${describeAmount(-left, SOL)} short of the ${describeAmount(costs, SOL)} for the fee and rent.`
    throw new CapstanError('INSUFFICIENT_GAS', message, { hint: 'Add SOL, or send less of it.' })
  }
  if (left > 0n && left < least) {
    const message = `This would leave ${describeAmount(left, SOL)} in the wallet, under the rent minimum of ${describeAmount(least, SOL)}.`
    throw new CapstanError('BELOW_RENT_MINIMUM', message, { hint: 'Add SOL, or send less of it, or "all".' })
  }
}
