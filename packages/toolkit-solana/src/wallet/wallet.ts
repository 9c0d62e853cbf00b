import {
  type ExecuteContext,
  type Outcome,
  type PrepareContext,
  type Prepared,
  type ReconcileContext,
  type Scope,
  toErrorInfo,
} from '@capstan/core'
import type { Address } from '@solana/kit'
import { describeAmount } from '../asset/amount.ts'
import { isListed, isSol, SOL } from '../asset/token.ts'
import { modeOf, VENUE } from '../label.ts'
import { connect } from '../node/connect.ts'
import type { Settings } from '../options.ts'
import type { TransactionResult } from '../results.ts'
import { follow } from './follow.ts'
import { requireFunds } from './funds.ts'
import { type Draft, type Drafting, feeOf, type Plan, type Signed } from './plan.ts'
import { rehearse } from './rehearse.ts'
import { sign } from './sign.ts'
import { isPersonal, ownAddress } from './signer.ts'
import { type StoredPlan, toStored } from './stored-plan.ts'
import { toSpend, worstSpend } from './valuation.ts'

export { appraise, revalue } from './valuation.ts'

const MAX_RECONCILE_WAIT_MS = 5000
// As long as an action's key.
const BLANK_MEMO = '0'.repeat(32)

/** The account and mode in which this process acts. The RPC's URL has no part in it. */
export async function scopeOf(settings: Settings, user: string | undefined): Promise<Scope> {
  const account = await ownAddress(settings, user)
  const personal = isPersonal(settings, account, user)
  return { venue: VENUE, account, mode: modeOf(settings), ...(personal && { personal }) }
}

/** Drafts, simulates and values an action. It signs nothing. */
export async function prepare<Shown extends object>(
  settings: Settings,
  draft: (drafting: Drafting) => Promise<Draft<Shown>>,
  ctx: PrepareContext,
): Promise<Prepared<StoredPlan<Shown>>> {
  const scope = await scopeOf(settings, ctx.user)
  const from = scope.account as Address
  const connection = await connect(settings, ctx.signal)
  const preceding = ctx.preceding.filter((other) => other.scope.venue === VENUE && other.scope.account === from)
  const drafting = { connection, from, preceding }
  const drafted = await draft(drafting)
  const plan = { ...drafted.plan, from, genesis: connection.genesis }
  const { gives, gets } = plan
  await requireFunds(drafting, plan)
  // What earlier actions of a batch do has not happened yet. Every plan is simulated again before it is signed.
  if (preceding.length === 0) await rehearse(connection, plan, BLANK_MEMO)

  const cluster = settings.simulated ? 'simulated' : connection.isMainnet ? 'mainnet, LIVE' : 'not mainnet, LIVE'
  const rent = plan.rent > 0n ? `, and ${describeAmount(plan.rent, SOL)} of rent for a new token account` : ''
  const costs = `fee at most ${describeAmount(feeOf(plan), SOL)}${rent}`
  const listed = [gives.token, gets?.token ?? SOL].filter((token) => isListed(token) && !isSol(token))
  return {
    ...drafted,
    summary: `${drafted.summary} On Solana (${cluster}), from ${from}; ${costs}.`,
    scope,
    spend: worstSpend(plan),
    ...(gets && { receive: toSpend([gets], plan.prices) }),
    aliases: {
      SOL: ['Solana', 'WSOL', SOL.mint],
      ...Object.fromEntries(listed.map(({ asset, mint }) => [asset, [mint]])),
    },
    identity: [from, gives.units, gives.token.mint, drafted.recipient ?? gets?.token.mint].join(' '),
    plan: toStored(plan),
  }
}

/** Signs a plan once, commits the bytes, and follows them onto the chain. */
export async function execute<Shown extends object>(
  settings: Settings,
  plan: Plan<Shown>,
  ctx: ExecuteContext<Signed>,
): Promise<Outcome<TransactionResult & Shown>> {
  let signed: Signed
  try {
    signed = await sign(settings, plan, ctx)
  } catch (error) {
    const { code, message, retryable } = toErrorInfo(error)
    return { status: 'not-done', code, reason: `${message} Nothing was sent.`, final: true, retryable }
  }
  await ctx.commit(signed)
  return follow(settings, { plan, signed, ctx, waitMs: settings.waitMs })
}

/** Finds out what became of a plan. It signs nothing, and sends only bytes that were committed. */
export async function reconcile<Shown extends object>(
  settings: Settings,
  plan: Plan<Shown>,
  ctx: ReconcileContext<Signed>,
): Promise<Outcome<TransactionResult & Shown>> {
  if (ctx.committed === undefined) {
    const reason = 'It was cut off before a signed transaction was recorded, so nothing was sent.'
    return { status: 'not-done', code: 'NOT_SENT', reason, final: true }
  }
  const left = ctx.startedAt + settings.waitMs - ctx.now()
  return follow(settings, { plan, signed: ctx.committed, ctx, waitMs: Math.min(left, MAX_RECONCILE_WAIT_MS) })
}
