import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { amendRun } from '../journal/journal.ts'
import { type ActionState, isOpen, type RunState } from '../journal/state.ts'
import { isSpendList, outcomeOf, type Sent, settling } from '../ledger/accounting.ts'
import { type Stranded, unstrand } from '../ledger/stranded.ts'
import type { Outcome, Settlement, Spend } from '../money/action.ts'
import type { Host } from './host.ts'

/** What a person reported, as an action's ending. */
export async function toEnding(
  { services }: Host,
  state: RunState,
  action: ActionState,
  settlement: Settlement,
): Promise<Sent> {
  const given: { output?: unknown; spent?: Spend[]; received?: Spend[]; reason?: string } = settlement ?? {}
  const { output = { settledByPerson: true }, spent, received, reason = 'A person reported so.' } = given
  const hasFigures = [spent, received].every((list) => list === undefined || isSpendList(list))
  if (!['done', 'failed', 'not-done'].includes(settlement?.status) || !hasFigures) {
    throw new CapstanError('INVALID_SETTLEMENT', 'A settlement is { status: "done" | "failed" | "not-done" }.', {
      hint: 'If you give `spent` or `received`, it is a list of { asset, amount, usd? } with plain decimal strings.',
    })
  }
  checkOptions(given, ['status', 'output', 'spent', 'received', 'reason'], {
    of: 'a settlement',
    code: 'INVALID_SETTLEMENT',
  })
  const reported: Record<Settlement['status'], Outcome> = {
    done: { status: 'done', output, spent, received },
    failed: { status: 'failed', error: { code: 'ACTION_FAILED', message: reason }, spent },
    'not-done': { status: 'not-done', reason },
  }
  const ending = (await outcomeOf(() => reported[settlement.status])) as Sent
  // An order that was placed may still rest, unless the person says what it came to.
  const tool = services.findTool(action.tool, state.header.user, action.prepared.scope.mode)
  const mayRest = tool?.kind !== 'action' || tool.cancel !== undefined
  const isVague = ending.status === 'done' && !spent && !received
  return isVague && mayRest && !isOpen(action) ? { ...ending, unconfirmed: true } : ending
}

/** Ends an open action that can no longer be looked up. */
export async function settleStranded(
  host: Host,
  { run, request }: Stranded,
  settlement: Settlement,
): Promise<RunState> {
  const { services, supervisor } = host
  const state = await supervisor.load(run)
  await amendRun(services.store, state, async () => {
    const action = state.actions.get(request.key)
    if (action?.ending?.status !== 'done' || !isOpen(action)) return undefined
    const { open: _open, ...soFar } = action.ending
    const reported = await toEnding(host, state, action, settlement)
    // The fills that were seen stand, whatever became of the rest.
    const ending = reported.status === 'not-done' && soFar.spent?.length ? soFar : reported
    return settling(state, action, ending, await services.now())
  })
  await unstrand(services.store, state, request.key, await services.now())
  return state
}
