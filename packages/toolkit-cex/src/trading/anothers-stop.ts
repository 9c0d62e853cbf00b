import type { ToolContext } from '@capstan/core'
import { isPairedTarget } from '../live/paired-stop.ts'
import type { Account } from './account.ts'
import { holdingOf } from './holding.ts'
import type { Order } from './order.ts'

/** Why the cancel of such a stop waits for a person. */
export const ANOTHERS_STOP = "Users share this account, and the stop may protect someone else's position."

/** Whether a user names a stop, on a live account that is not theirs alone, that is under no position of theirs. */
export async function mayBeAnothersStop(account: Account, order: Order, base: string, ctx: ToolContext) {
  const { mode, personal } = account.scope
  const isShared = ctx.user !== undefined && mode === 'live' && !personal
  const protects = order.side !== 'buy' && (order.type === 'stop' || isPairedTarget(order))
  if (!isShared || !protects) return false
  const { exits = [] } = (await holdingOf(account, base, ctx)) ?? {}
  return !exits.some(({ ref }) => ref === order.id)
}
