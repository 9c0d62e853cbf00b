import { CapstanError, type RunRequest, type Runtime, type Scope } from '@capstan/core'

/** Refuses every caller but the operator. `what` goes on from "Only the operator may". */
export function requireOperator(caller: string | undefined, what: string): void {
  if (caller === undefined) return
  throw new CapstanError('OPERATOR_ONLY', `Only the operator may ${what}.`, { hint: 'Ask the operator to do it.' })
}

/** A user decides only about their own money. On a live account that is not theirs alone, the operator does. */
export async function requireOwnAccount(runtime: Runtime, caller: string | undefined, id: string): Promise<void> {
  if (caller === undefined) return
  const request = (await runtime.requests({ user: caller })).find((open) => open.id === id)
  const isShared = ({ mode, personal }: Scope): boolean => mode === 'live' && !personal
  if (request && scopesOf(request).some(isShared)) requireOperator(caller, 'decide this, as users share its account')
}

/** To lift a freeze also resets the limit on drawdown, so a user does it only for live money that is known to be theirs. */
export async function requireOwnFreeze(runtime: Runtime, caller: string | undefined): Promise<void> {
  if (caller === undefined) return
  const whose = { user: caller, mode: 'live' } as const
  if ((await runtime.freezes(whose)).length === 0) return
  const { entries } = await runtime.spending(whose)
  const isOwn =
    entries.length > 0 ? entries.every(({ scope }) => scope.personal) : (await runtime.positions(whose)).length === 0
  if (!isOwn) requireOperator(caller, 'lift a freeze on a live account that users may share')
}

function scopesOf(request: RunRequest): Scope[] {
  if (request.kind === 'approval') return request.actions.map((action) => action.scope)
  return request.kind === 'unknown-outcome' ? [request.scope] : []
}
