import type { Outcome } from '@capstan/core'
import type { Address } from '@solana/kit'
import { describeAmount, formatAmount, min, total } from '../asset/amount.ts'
import { isSol, SOL } from '../asset/token.ts'
import { associatedAccount } from '../asset/token-account.ts'
import type { ChainLabel } from '../label.ts'
import { explainFailure } from '../node/failure.ts'
import type { Landed } from '../node/landed.ts'
import type { TransactionResult } from '../results.ts'
import type { Plan } from './plan.ts'
import { toSpend } from './valuation.ts'

/** What a confirmed transaction did, read from the balances before and after it. */
export async function outcomeOf<Shown extends object>(
  plan: Plan<Shown>,
  { landed, hash, label }: { landed: Landed; hash: string; label: ChainLabel },
): Promise<Outcome<TransactionResult & Shown>> {
  const { from, gives, gets, prices } = plan
  if (landed.error) {
    const { code = 'TRANSACTION_REVERTED', message: why } = explainFailure(landed)
    const message = `Transaction ${hash} failed: ${why} Only its fee of ${describeAmount(landed.fee, SOL)} was spent.`
    return { status: 'failed', error: { code, message }, spent: toSpend([{ token: SOL, units: landed.fee }], prices) }
  }

  const wrapped = await associatedAccount(from, SOL)
  const lamportsOf = (addresses: Address[]): bigint => total(addresses.map((each) => landed.lamports.get(each) ?? 0n))
  const rent = min(lamportsOf(plan.opens), plan.rent)
  const costs = landed.fee + rent
  const rises = new Map([[SOL.mint, lamportsOf([from, wrapped]) + costs]])
  for (const { account, mint, owner, change } of landed.tokens) {
    if (owner === from && account !== wrapped) rises.set(mint, (rises.get(mint) ?? 0n) + change)
  }
  const paid = -(rises.get(gives.token.mint) ?? 0n)
  const got = (gets && rises.get(gets.token.mint)) ?? 0n
  const skimmed = isSol(gives.token) ? 0n : -min(rises.get(SOL.mint) ?? 0n, 0n)
  const tookMore = [...rises].some(([mint, rise]) => -rise > (mint === gives.token.mint ? gives.units : 0n))
  const brokeTerms = tookMore || got < (gets?.units ?? 0n)

  const result: TransactionResult = {
    hash,
    status: 'confirmed',
    from,
    slot: Number(landed.slot),
    fee: { amount: formatAmount(landed.fee, SOL), symbol: 'SOL' },
    ...(rent > 0n && { rent: { amount: formatAmount(rent, SOL), symbol: 'SOL' } }),
    ...label,
  }
  const swapped = gets && { amountIn: formatAmount(paid, gives.token), amountOut: formatAmount(got, gets.token) }
  const left = [
    { token: gives.token, units: paid },
    { token: SOL, units: costs + skimmed },
  ]
  return {
    status: 'done',
    output: { ...result, ...plan.shown, ...swapped },
    spent: toSpend(left, prices),
    ...(gets && { received: toSpend([{ token: gets.token, units: got }], prices) }),
    ...(brokeTerms && { freeze: `Solana transaction ${hash} took more, or brought less, than was approved.` }),
  }
}
