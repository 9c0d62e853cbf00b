import { type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import type { Body } from '../graph/program.ts'
import { isUnsettled, isWithin } from '../journal/state.ts'
import { newReplay } from '../task/perform.ts'
import { abort, isBeneath, isStopped, never, type Scope, stop, until } from '../task/scope.ts'
import { toJson } from '../value/to-json.ts'
import { nodeContext } from './node-context.ts'

/** How a node, a branch or an attempt ended. */
export type End<Value = unknown> = { value: Value; error?: undefined } | { error: ErrorInfo }

export function nodeError(error: unknown): ErrorInfo {
  const info = toErrorInfo(error, 'NODE_FAILED')
  if (!(error instanceof TypeError && /read.only|not extensible|frozen/.test(info.message))) return info
  return { ...info, message: `${info.message}. The state is frozen: copy what you change, and return it as an update.` }
}

/** Whether an action beneath a scope may have been sent and has no outcome yet. */
export function hasUnsettled({ drive, frame, branch }: Scope): boolean {
  for (const action of drive.state.pending) if (isUnsettled(action) && isWithin(action.call, frame, branch)) return true
  return false
}

/**
 * Runs a node's own code in a scope. When the scope is stopped from outside, this never resolves. Code that waits for
 * nothing ends at once, so that a wide map need not hold all its items in flight.
 */
export function runBody(scope: Scope, body: Body, input: unknown): End | Promise<End> {
  const { drive } = scope
  // In a stopped scope, code runs only to find its way back to an action that has to be reconciled.
  if (drive.leaving || (isStopped(scope) && !hasUnsettled(scope))) return never()
  const calls = scope.frame.strands?.get(scope.branch)?.calls
  if (calls?.length) scope.replay = newReplay(calls)
  drive.live.add(scope)
  let value: unknown
  try {
    value = body(input as never, nodeContext(scope))
  } catch (error) {
    return conclude(scope, { error: nodeError(error) })
  }
  if (typeof (value as PromiseLike<unknown> | undefined)?.then !== 'function') return conclude(scope, { value })
  return Promise.resolve(value).then(
    (result) => conclude(scope, { value: result }),
    (error) => conclude(scope, { error: nodeError(error) }),
  )
}

function conclude(scope: Scope, end: End): End | Promise<End> {
  if (isStopped(scope)) return never()
  return scope.pending > 0 ? windDown(scope, end) : retire(scope, end)
}

async function windDown(scope: Scope, end: End): Promise<End> {
  // An action that the node did not await still takes its course, as far as it goes without a person.
  if (!end.error) await waitIn(scope, () => scope.advancing === 0)
  await close(scope)
  return scope.parent && isStopped(scope.parent) ? never() : retire(scope, end)
}

function retire(scope: Scope, end: End): End {
  scope.stopped = true
  scope.drive.live.delete(scope)
  scope.drive.review()
  return end
}

function waitIn(scope: Scope, isReady: () => boolean): Promise<void> {
  scope.working++
  return until(scope, isReady, { essential: true }).then(() => void scope.working--)
}

/** Stops a scope, and waits until every action beneath it has an outcome. */
export async function close(scope: Scope): Promise<void> {
  const { drive } = scope
  stop(scope)
  abort(scope)
  await waitIn(scope, () => !hasUnsettled(scope) && ![...drive.acting].some((item) => isBeneath(item.scope, scope)))
  for (const each of drive.live) if (isBeneath(each, scope)) drive.live.delete(each)
}

/** Says where a node left the path that its journal records. */
export function strayError({ path, replay }: Scope, failure?: ErrorInfo): ErrorInfo {
  const [call] = replay?.owed ?? []
  const args = toJson(call?.args).slice(0, 300)
  const failed = failure ? ` It failed first: ${failure.message}` : ''
  return {
    code: 'NODE_STRAYED',
    message:
      `Node "${path}" strayed from its journal: it did not repeat its call to "${call?.name}" with ${args}.${failed} ` +
      'Nothing new was sent. Resume the run with the code that started it, and get anything that varies through ctx.',
  }
}
