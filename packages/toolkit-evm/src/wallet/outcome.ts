import type { ErrorInfo, Outcome } from '@capstan/core'
import { formatUnits, type Hash } from 'viem'
import { describeAmount, nativeToken, readAllowance } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import { feePaid, whyReverted } from '../network/transactions.ts'
import type { Fate } from './fate.ts'
import type { Plan, Signed, TransactionKind, TransactionResult } from './plan.ts'
import { toSpend } from './spend.ts'

/** A plan whose steps are signed and committed. */
export interface Sent<Detail, Extra> {
  plan: Plan<Detail>
  signed: Signed[]
  kind: TransactionKind<never, Detail, Extra>
}

/** The node has the transactions, and they are not final. The action keeps its reservation. */
export function pendingOutcome<Detail, Extra>(
  { label }: Connection,
  { plan, signed, kind }: Sent<Detail, Extra>,
  { blockedBy, mined }: { blockedBy: Hash | undefined; mined: boolean },
): Outcome<TransactionResult & Extra> {
  const { hash, nonce } = signed.at(-1) as Signed
  const note = mined
    ? 'Its nonce is mined, and waits for more confirmations. Do not send it again.'
    : `It is not mined yet. Do not send it again: a person can speed up or cancel ${blockedBy ?? hash}.`
  const result = { hash, status: 'pending', from: plan.from, nonce, ...(blockedBy && { blockedBy }), note } as const
  return { status: 'done', open: true, output: { ...result, ...kind.describe(plan, undefined), ...label } }
}

/** What the final transactions at a plan's nonces amount to. */
export async function finalOutcome<Detail, Extra>(
  connection: Connection,
  { plan, signed, kind }: Sent<Detail, Extra>,
  fates: Fate[],
): Promise<Outcome<TransactionResult & Extra>> {
  const native = nativeToken(connection.network)
  const { hash, nonce, erc20 } = signed.at(-1) as Signed
  const { receipt, same } = fates.at(-1) as Fate
  const mined = receipt.transactionHash
  const paid = (some: Fate[]): bigint => some.reduce((sum, fate) => sum + feePaid(fate.receipt), 0n)
  // The gas of a replacement is charged to the action that signed it.
  const ownGas = paid(fates.filter((fate, index) => fate.receipt.transactionHash === signed[index]?.hash))
  const gas = { ...plan.gas, units: String(ownGas) }

  async function failed(error: ErrorInfo, spent = [gas]): Promise<Outcome<never>> {
    const cost = `Gas cost ${describeAmount(native, paid(fates.filter((fate) => fate.same)))}.`
    const message = `${error.message} ${cost}${await leftApproved(connection, plan)}`
    return { status: 'failed', error: { code: error.code, message }, spent: toSpend(spent) }
  }

  if (!same) {
    const reason = `Transaction ${hash} was replaced by ${mined} at nonce ${nonce}, and can no longer be mined.`
    if (fates.some((fate) => fate.same)) return failed({ code: 'TRANSACTION_REPLACED', message: reason })
    return { status: 'not-done', code: 'TRANSACTION_REPLACED', reason, final: true }
  }
  if (receipt.status === 'reverted') {
    const reason = await whyReverted(connection, receipt)
    const { code = 'TRANSACTION_REVERTED', message: why } = kind.explainRevert?.(reason) ?? {}
    return failed({
      code,
      message: `Transaction ${mined} reverted: "${reason}".${why ? ` ${why}` : ''} Only gas was spent.`,
    })
  }
  if (erc20 && receipt.logs.length === 0) {
    const message = `Transaction ${mined} was mined, but the token logged nothing, so it seems to have refused. Check the balance before trying again.`
    return failed({ code: 'TOKEN_REFUSED', message }, [...plan.outflow, gas])
  }
  const result: TransactionResult = {
    hash: mined,
    status: 'confirmed',
    from: plan.from,
    nonce,
    block: Number(receipt.blockNumber),
    fee: { amount: formatUnits(paid(fates), native.decimals), symbol: native.symbol },
    ...(mined !== hash && { replaced: hash }),
    ...connection.label,
  }
  const moved = await kind.moved?.(plan, receipt.logs, connection)
  const { outflow = plan.outflow, inflow = plan.inflow ?? [], freeze } = moved ?? {}
  return {
    status: 'done',
    output: { ...result, ...kind.describe(plan, receipt.logs, moved) },
    spent: toSpend([...outflow, gas]),
    ...(inflow.length > 0 && { received: toSpend(inflow) }),
    ...(freeze && { freeze }),
  }
}

async function leftApproved(connection: Connection, { allowance, from }: Plan): Promise<string> {
  if (!allowance) return ''
  const { token, spender } = allowance
  const units = await readAllowance(connection, { token: token.address, owner: from, spender })
  if (units === 0n) return ' Nothing remains approved.'
  return ` ${describeAmount(token, units)} remains approved to ${spender}; evm_revoke_allowance removes that.`
}
