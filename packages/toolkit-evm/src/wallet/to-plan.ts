import { CapstanError, type Prepared, type Spend } from '@capstan/core'
import { keccak256, parseUnits, stringToHex } from 'viem'
import { getTransactionCount } from 'viem/actions'
import { feedKey, readPrice } from '../asset/price.ts'
import { describeAmount, nativeToken, readBalance, type Token } from '../asset/token.ts'
import { readFeeMarket } from '../network/fee-market.ts'
import { chooseFees, dataFee, gasCost } from './fees.ts'
import { DEFAULT_WAIT_MS } from './follow.ts'
import { openNonces } from './nonces.ts'
import type { Draft, DraftContext, Plan, TransactionKind } from './plan.ts'
import { simulate } from './simulate.ts'
import { toSpend, valued } from './spend.ts'

interface Context<Detail> extends DraftContext {
  kind: TransactionKind<never, Detail, unknown>
  preceding: readonly Prepared[]
}

/** Checks that the wallet can afford a draft, simulates it, and values it for the policy. */
export async function toPlan<Detail>(
  draft: Draft<Detail>,
  context: Context<Detail>,
): Promise<Omit<Prepared<Plan<Detail>>, 'scope'>> {
  const { connection, from, kind, preceding } = context
  const { network, chainId } = connection
  const { spend, receive, replaces, recipient, ask, allowance, detail } = draft
  const native = nativeToken(network)
  const fingerprint = keccak256(stringToHex(draft.fingerprint ?? JSON.stringify(draft.steps.at(-1))))
  const [market, coins, held, coinPrice, price, extraFee] = await Promise.all([
    readFeeMarket(connection),
    readBalance(connection, undefined, from),
    spend && readBalance(connection, spend.token.address, from),
    // A stale feed must not stand in the way of revoking or cancelling, which spend only gas.
    readPrice(connection, feedKey(network, undefined)).catch((error: unknown) => {
      if (spend || (error as CapstanError).code !== 'STALE_PRICE') throw error
    }),
    spend && readPrice(connection, feedKey(network, spend.token.address)),
    dataFee(connection, draft.steps),
    replaces || refuseRepeat(context, fingerprint),
  ])

  function requireFunds(token: Token, { has, needs, code }: { has: bigint; needs: bigint; code: string }): void {
    const available = has + inflow(preceding, token)
    if (available >= needs) return
    const purpose = code === 'INSUFFICIENT_GAS' ? ' with gas' : ''
    const message = `The wallet has ${describeAmount(token, available)} on ${network.name}, and this needs ${describeAmount(token, needs)}${purpose}.`
    throw new CapstanError(code, message, { hint: `Use a smaller amount, or fund ${from}.` })
  }

  if (spend) requireFunds(spend.token, { has: held ?? 0n, needs: spend.units, code: 'INSUFFICIENT_FUNDS' })
  // What earlier actions of the batch bring is not there yet. Every plan is simulated again before it is signed.
  const notYet = spend !== undefined && (held ?? 0n) < spend.units
  const steps =
    replaces || notYet ? draft.steps : await simulate(connection, { from, steps: draft.steps, detail }, kind)
  const fees = chooseFees(market, replaces?.outbid)
  const gasUnits = gasCost(steps, fees) + extraFee
  const needs = steps.reduce((sum, { value }) => sum + BigInt(value), gasUnits)
  requireFunds(native, { has: coins, needs, code: 'INSUFFICIENT_GAS' })

  const involved = [spend?.token.address, receive?.token.address, ...(draft.tokens ?? [])]
  const plan: Plan<Detail> = {
    chain: network.name,
    chainId,
    tokens: [...new Set(involved.filter((address) => address !== undefined))],
    from,
    steps,
    fees,
    gas: valued(native, gasUnits, coinPrice?.price),
    outflow: spend ? [valued(spend.token, spend.units, price?.price)] : [],
    fingerprint,
    summary: draft.summary,
    ...(allowance && { allowance }),
    ...(replaces && { nonce: replaces.nonce }),
    detail,
  }
  const place = `On ${network.name} (chain ${chainId}, ${network.simulated ? 'simulated' : 'LIVE'}), from ${from}`
  return {
    summary: `${draft.summary} ${place}; gas at most ${describeAmount(native, gasUnits)}.`,
    spend: toSpend([...plan.outflow, plan.gas]),
    ...(receive && { receive: toSpend([valued(receive.token, receive.units)]) }),
    ...(recipient && { recipient }),
    ...(ask && { ask }),
    ...(replaces && { remedy: true }),
    plan,
  }
}

/** What the earlier actions of a batch add to a balance, at worst. It may be negative. */
function inflow(preceding: readonly Prepared[], token: Token): bigint {
  const { asset } = valued(token, 0n)
  const total = (amounts: Spend[]): bigint =>
    amounts.reduce((sum, item) => (item.asset === asset ? sum + parseUnits(item.amount, token.decimals) : sum), 0n)
  return total(preceding.flatMap(({ receive }) => receive ?? [])) - total(preceding.flatMap(({ spend }) => spend))
}

/** A model that was told "pending" tends to try again, and both transactions would then be mined. */
async function refuseRepeat(context: DraftContext, fingerprint: string): Promise<void> {
  const { connection, from } = context
  const nonces = await openNonces(connection, from, context)
  const reportedBefore = Date.now() - (connection.networks.options.waitMs ?? DEFAULT_WAIT_MS)
  // One that is being sped up or cancelled can still be mined, so all that was signed at each nonce counts.
  const twins = nonces
    .unmined(await getTransactionCount(connection.client, { address: from }))
    .flatMap(({ nonce }) => nonces.at(nonce))
    .filter((signed) => signed.fingerprint === fingerprint)
  for (const { hash, time } of twins) {
    // Recovery may report one long before its wait is over. Until either, a twin is a concurrent call, not a retry.
    if (time > reportedBefore && !(await nonces.wasReported(hash))) continue
    throw new CapstanError('ALREADY_PENDING', `The same transaction is still pending as ${hash}.`, {
      hint: 'Wait for it, or have a person speed it up or cancel it.',
    })
  }
}
