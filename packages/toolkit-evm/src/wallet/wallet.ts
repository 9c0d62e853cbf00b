import {
  CapstanError,
  type ExecuteContext,
  type Outcome,
  type PrepareContext,
  type Prepared,
  type ReconcileContext,
  type Scope,
  toErrorInfo,
} from '@capstan/core'
import type { Address } from 'viem'
import type { Networks } from '../network/context.ts'
import { modeOf } from '../network/network.ts'
import { costDraft } from './cost-draft.ts'
import { DEFAULT_WAIT_MS, follow } from './follow.ts'
import type { Plan, Signed, TransactionKind, TransactionResult } from './plan.ts'
import { signAndCommit } from './sign-and-commit.ts'
import { isPersonal, ownAddress, signerOf } from './signer.ts'
import { toPlan } from './to-plan.ts'

interface Wallet<Args, Detail, Extra> {
  networks: Networks
  kind: TransactionKind<Args, Detail, Extra>
}

const MAX_RECONCILE_WAIT_MS = 5000

/** The account and mode in which this process acts on a chain. The RPC's URL has no part in it. */
export async function scopeOf(networks: Networks, chain: string | undefined, user: string | undefined): Promise<Scope> {
  const network = networks.get(chain)
  const account = await ownAddress(networks, user)
  return {
    venue: network.name,
    account,
    mode: modeOf(network),
    ...(isPersonal(networks, account, user) && { personal: true }),
  }
}

/** Drafts, simulates and values an action. It signs nothing. */
export async function prepare<Args, Detail>(
  { networks, kind }: Wallet<Args, Detail, unknown>,
  args: Args,
  ctx: PrepareContext,
): Promise<Prepared<Plan<Detail>>> {
  const scope = await scopeOf(networks, (args as { chain?: string }).chain, ctx.user)
  const preceding = ctx.preceding.filter(
    (other) => other.scope.venue === scope.venue && other.scope.account === scope.account,
  )
  return networks.use(scope.venue, ctx.signal, async (connection) => {
    const drafting = {
      connection,
      from: scope.account as Address,
      preceding,
      journal: ctx.journal,
      isCharged: ctx.isCharged,
    }
    return { scope, ...(await toPlan(await costDraft(kind, args, drafting), drafting)) }
  })
}

/** Signs a plan, commits the bytes, and follows them onto the chain. */
export async function execute<Detail, Extra>(
  { networks, kind }: Wallet<never, Detail, Extra>,
  plan: Plan<Detail>,
  ctx: ExecuteContext<Signed[]>,
): Promise<Outcome<TransactionResult & Extra>> {
  // While a commit is in doubt the bytes may be on disk, and then only reconcile can say what became of them.
  let inDoubt = false
  async function commit(...args: Parameters<typeof ctx.commit>): Promise<boolean> {
    inDoubt = true
    inDoubt = await ctx.commit(...args)
    return inDoubt
  }
  let signed: Signed[]
  try {
    const account = await signerOf(networks, ctx.user)
    signed = await networks.use(plan.chain, ctx.signal, (connection) =>
      signAndCommit(connection, plan, { account, kind, ctx, commit }),
    )
  } catch (error) {
    if (inDoubt) throw error
    const { code, message } = toErrorInfo(error)
    const retryable = error instanceof CapstanError && error.retryable
    return { status: 'not-done', code, reason: `${message} Nothing was sent.`, final: true, retryable }
  }
  return follow(networks, { plan, signed, kind, ctx, waitMs: networks.options.waitMs ?? DEFAULT_WAIT_MS })
}

/** Finds out what became of a plan. It signs nothing, and broadcasts only bytes that were committed. */
export async function reconcile<Detail, Extra>(
  { networks, kind }: Wallet<never, Detail, Extra>,
  plan: Plan<Detail>,
  ctx: ReconcileContext<Signed[]>,
): Promise<Outcome<TransactionResult & Extra>> {
  if (ctx.committed === undefined) {
    const reason = 'It was cut off before a signed transaction was recorded, so nothing was sent.'
    return { status: 'not-done', code: 'NOT_SENT', reason, final: true, retryable: true }
  }
  const left = ctx.startedAt + (networks.options.waitMs ?? DEFAULT_WAIT_MS) - ctx.now()
  return follow(networks, { plan, signed: ctx.committed, kind, ctx, waitMs: Math.min(left, MAX_RECONCILE_WAIT_MS) })
}
