import { CapstanError } from '../errors/capstan-error.ts'
import { amendRun, type Change, loadRun } from '../journal/journal.ts'
import { toolkitKey } from '../journal/names.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import { outcomeOf, type Sent, settling } from '../ledger/accounting.ts'
import type { Outcome } from '../money/action.ts'
import type { JournalAppend } from '../store/journal.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Task } from '../task/task.ts'
import { contextFor } from '../task/tool-context.ts'
import type { Action, ExecuteContext } from '../tool/tool.ts'
import { encode } from '../value/codec.ts'
import { copyValue } from '../value/copy.ts'
import { lookUp } from './look-up.ts'
import { planOf } from './prepare.ts'
import { markLost } from './reconcile.ts'

const TOO_LATE: Outcome = {
  status: 'not-done',
  code: 'SEND_DEADLINE_PASSED',
  reason: 'It was not sent: the process stalled past the time by which it had to be.',
  retryable: true,
}

/** Executes an action whose intent this process has just committed. Resolves to why its outcome is unknown, if it is. */
export async function send(task: Task, tool: Action, action: ActionState): Promise<string | undefined> {
  const { services, state, writer } = task.drive
  const { clock, tracer, store } = services
  const { key, startedAt, sendBy, args } = action
  // Measured before the store is asked, so this clock is never behind the store's, however long the answer takes.
  const asked = clock.now()
  const offset = (await services.now()) - asked
  const ctx: ExecuteContext = {
    ...contextFor(services, state.header.user, new AbortController().signal),
    key,
    startedAt,
    sendBy,
    now: () => clock.now() + offset,
    commit: (value, append) => commit(task, action, value, append),
  }
  const info = { kind: 'tool', name: tool.name, args, runId: state.header.id, path: task.path } as const
  const reply = await tracer.span(info, () =>
    outcomeOf(() => (ctx.now() > sendBy ? TOO_LATE : asEffect(() => tool.execute(planOf(action.prepared), ctx)))),
  )
  const outcome = reply.status === 'unknown' ? await lastLook(task, tool, action, reply) : reply
  if (outcome.status === 'unknown') return outcome.reason

  // The sender knows best: what it saw happen is recorded and charged even if someone has settled the action meanwhile.
  const record = async (latest: RunState): Promise<Change | undefined> => {
    const now = await services.now()
    const current = latest.actions.get(key)
    return current && isNews(outcome, current.status) ? settling(latest, current, outcome, now) : undefined
  }
  try {
    await writer.transact(() => record(state))
  } catch {
    const latest = await loadRun(store, state.key)
    const amended = latest && (await amendRun(store, latest, () => record(latest)))
    if (amended) services.announce(state.key, 'entries')
    else if (!latest?.actions.has(key)) await recordInLedger(task, action, outcome)
  }
  return undefined
}

/** The run may be gone by now, or have left the action behind in a checkpoint. The ledger still knows of it. */
async function recordInLedger(task: Task, action: ActionState, outcome: Sent): Promise<void> {
  const { services, state } = task.drive
  const now = await services.now()
  const { window } = await services.ledgers(state.header.user, action.prepared.scope.mode).read(now)
  const recorded = window.entries.get(action.key)
  if (!recorded || !isNews(outcome, recorded.status)) return
  const { appends = [] } = settling(state, action, outcome, now)
  await services.store.commit({ appends, sync: true })
}

/** Whoever took the run over may have given the action up before it was sent, and will never look again. */
async function lastLook(
  task: Task,
  tool: Action,
  action: ActionState,
  unclear: Extract<Outcome, { status: 'unknown' }>,
): Promise<Outcome> {
  if (await markLost(task, action, unclear.reason).catch(() => false)) return unclear
  const found = await lookUp(task.drive.services, task.drive.state.header.user, tool, action)
  return found.status === 'done' || found.status === 'failed' ? found : unclear
}

function isNews(outcome: Outcome, recorded: ActionState['status'] | 'open'): boolean {
  if (recorded === 'sending' || recorded === 'unknown') return true
  if (recorded === 'failed') return outcome.status === 'done'
  return recorded === 'not-done' && outcome.status !== 'not-done'
}

async function commit(
  task: Task,
  action: ActionState,
  value: unknown,
  append: JournalAppend | undefined,
): Promise<boolean> {
  const { services, writer } = task.drive
  const entry = task.stamp({
    type: 'action.committed',
    key: action.key,
    value: copyValue(value, 'The committed value'),
  })
  const appends = append
    ? [
        {
          journal: toolkitKey(append.journal),
          at: append.at,
          entries: append.entries.map((each) => encode(copyValue(each, 'An entry'))),
        },
      ]
    : []
  const wrote = await writer.transact(async () => {
    const [target] = appends
    if (target) {
      const page = await services.store.read(target.journal, { from: Math.max(0, target.at - 1), limit: 2 })
      const length = page.entries.length === 0 ? 0 : page.start + page.entries.length
      if (length !== target.at) return undefined
    }
    return action.status === 'sending' ? { entries: [entry], appends, sync: true } : undefined
  })
  if (action.status === 'sending') return wrote
  throw new CapstanError('ACTION_SETTLED', 'The action was settled while it ran, so nothing more may be sent.')
}
