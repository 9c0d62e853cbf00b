import { toErrorInfo } from '../errors/capstan-error.ts'
import type { CallKind } from '../journal/event.ts'
import { isGuarded, isHarmless } from '../journal/replay-rules.ts'
import { type Call, isUnsettled, isWithin } from '../journal/state.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { canonical } from '../value/codec.ts'
import { add, isStopped, never, type Replay, type Scope, until } from './scope.ts'

/** What names a call in the journal. `args` must be a copy that nobody changes. */
export interface CallSpec {
  kind: CallKind
  name: string
  args?: unknown
  slot?: number
}

/** Does a call's work, or takes it up where the journal left off. What it throws becomes the call's error. */
export type Work = (call: Call) => Promise<FinalResult>

const keyOf = ({ kind, name, slot, args }: CallSpec): string => `${kind} ${slot} ${name} ${canonical(args)}`

export function newReplay(calls: readonly Call[]): Replay {
  const replay: Replay = { unclaimed: Map.groupBy(calls, keyOf), owed: new Set(), ready: [], draining: false }
  for (const call of calls) if (isGuarded(call.kind)) replay.owed.add(call)
  return replay
}

/** Makes one journaled call: gives back the result that the journal holds, or else does the work and commits that. */
export function perform(scope: Scope, spec: CallSpec, work: Work): Promise<FinalResult> {
  const { drive, replay } = scope
  if (drive.leaving || !drive.live.has(scope)) return never()
  const call = replay && claim(scope, replay, spec)
  if (!call?.result && isStopped(scope) && !(call && holdsUnsettled(call, scope))) return never()
  scope.pending++
  scope.working++
  return call?.result ? inOrder(scope, call) : execute(scope, spec, call, work)
}

async function execute(scope: Scope, spec: CallSpec, claimed: Call | undefined, work: Work): Promise<FinalResult> {
  const { drive, replay } = scope
  if (!claimed && replay?.owed.size && (spec.slot !== undefined || !isHarmless(spec.kind))) {
    await until(scope, () => replay.owed.size === 0)
  }
  const call = claimed ?? begin(scope, spec)
  let result: FinalResult
  try {
    result = await work(call)
  } catch (error) {
    result = { status: 'error', error: toErrorInfo(error) }
  }
  if (isStopped(scope)) return abandon(scope)
  add(scope, { type: 'call.finished', call: call.id, kind: call.kind, name: call.name, result })
  // An agent's read leads only to its next request, so it can share that request's commit.
  if (call.kind !== 'read' || call.slot === undefined) await drive.writer.flush()
  if (isStopped(scope)) return abandon(scope)
  return replay?.draining ? inOrder(scope, call) : handOver(scope, result)
}

function begin(scope: Scope, { kind, name, args, slot }: CallSpec): Call {
  const { state } = scope.drive
  const call = state.counter + 1
  const entry: CallSpec & { type: 'call.started'; call: number } = { type: 'call.started', call, kind, name }
  if (args !== undefined) entry.args = args
  if (slot !== undefined) entry.slot = slot
  add(scope, entry)
  return state.calls.get(call) as Call
}

function claim(scope: Scope, replay: Replay, spec: CallSpec): Call | undefined {
  let call = replay.unclaimed.get(keyOf(spec))?.shift()
  // A sleep with random jitter asks for another length each time, and must still end.
  if (!call && spec.kind === 'sleep') {
    call = [...replay.unclaimed.values()]
      .find(([first]) => first?.kind === 'sleep' && first.name === spec.name)
      ?.shift()
  }
  if (call && replay.owed.delete(call)) queueMicrotask(scope.drive.review)
  return call
}

function holdsUnsettled(call: Call, { drive }: Scope): boolean {
  return [...drive.state.pending].some(
    (action) =>
      isUnsettled(action) && (action.call === call || (call.child && isWithin(action.call, call.child, undefined))),
  )
}

/** Results go back one a tick, earliest first, so that a node sees them in the order it saw them before. */
function inOrder(scope: Scope, call: Call): Promise<FinalResult> {
  const { drive } = scope
  const replay = scope.replay as Replay
  const next = (): void => {
    replay.ready.sort((a, b) => b.order - a.order)
    const first = replay.ready.pop()
    if (first && !drive.leaving) {
      first.deliver()
      setImmediate(next)
      return
    }
    replay.draining = false
    drive.holds--
    drive.review()
  }
  if (!replay.draining) {
    replay.draining = true
    drive.holds++
    setImmediate(next)
  }
  return new Promise((resolve) => {
    replay.ready.push({ order: call.order, deliver: () => resolve(handOver(scope, call.result as FinalResult)) })
  })
}

function handOver(scope: Scope, result: FinalResult): FinalResult {
  scope.pending--
  scope.working--
  scope.drive.review()
  return result
}

function abandon(scope: Scope): Promise<FinalResult> {
  scope.working--
  scope.drive.review()
  return never()
}
