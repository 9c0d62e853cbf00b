import { type Check, defineWait, jsonSchema } from '@capstan/core'
import type { Accounts } from '../trading/accounts.ts'
import { holdingOf } from '../trading/holding.ts'
import { isLive } from '../trading/order.ts'
import { openDesk } from './open-desk.ts'
import { refresh } from './refresh.ts'
import { type BracketResult, requireBracket, viewOf } from './view.ts'

interface AwaitArgs {
  id: string
  symbol: string
  exchange?: string
  /** `guarded` ends the wait once nothing is held without a stop. */
  until: 'guarded' | 'closed'
  /** Also ends it after this long, if the entry still rests. */
  entryMs?: number
}

const SOON_MS = 250

/** Waits until a bracket is guarded or closed. It follows one that is replaced. */
export const awaitBracket = (accounts: Accounts) =>
  defineWait({
    name: 'cex_await_bracket',
    description: 'Waits until a bracket is guarded or closed.',
    input: jsonSchema<AwaitArgs>({ type: 'object', additionalProperties: true }),
    async check(args, ctx): Promise<Check<BracketResult>> {
      const desk = await openDesk(accounts, args, ctx)
      let bracket = await requireBracket(desk, args.id)
      while (bracket.closed?.replacedBy) bracket = await requireBracket(desk, bracket.closed.replacedBy)
      // A live bracket's own run is already asking the exchange.
      if (args.until === 'closed' && !bracket.closed && desk.account.lagMs === 0) await refresh(desk, bracket, ctx)
      const output = await viewOf(desk, bracket)
      const now = ctx.now()
      const resting = output.entry && isLive(output.entry)
      const deadline = ctx.startedAt + ((resting ? args.entryMs : undefined) ?? Number.POSITIVE_INFINITY)
      const nextLook = desk.account.client.nextLook(bracket.symbol, now)
      // The caller may enter again at once, before the bracket's run has counted the loss.
      if (output.status === 'closed') await holdingOf(desk.account, desk.market.base, ctx)
      if (output.status === 'closed' || now >= deadline) return { done: true, output }
      if (args.until === 'closed') return { done: false, retryAt: Math.min(nextLook, deadline) }
      const isBuying = resting && output.entry?.type === 'market'
      const isSafeToLeave = output.status !== 'unprotected' || output.entry?.status === 'open'
      if (isSafeToLeave && !isBuying) return { done: true, output }
      return { done: false, retryAt: Math.min(nextLook, now + Math.max(SOON_MS, now - ctx.startedAt)) }
    },
  })
