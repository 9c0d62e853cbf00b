import { randomHex, requestKey } from '../journal/names.ts'
import type { Asked, Call } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import type {
  ApprovalRequest,
  QuestionRequest,
  Resolution,
  RunRequest,
  UnknownOutcomeRequest,
} from '../tool/request.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { encode } from '../value/codec.ts'
import { never } from './drive.ts'
import type { Task } from './task.ts'
import type { OwnChange } from './writer.ts'

type Given<Request> = Omit<Request, 'id' | 'runId' | 'user' | 'createdAt'>
type Draft = Given<ApprovalRequest> | Given<QuestionRequest> | Given<UnknownOutcomeRequest>
type Denial = Extract<FinalResult, { status: 'denied' }>

/** Opens a request, with the entry by which its id finds its run. An id that is taken conflicts, and is drawn again. */
export function opening(task: Task, call: Call, draft: Draft): OwnChange {
  const { state, services } = task.drive
  const { id: runId, user } = state.header
  const id = randomHex(10)
  const createdAt = iso(services.clock.now())
  const request: RunRequest = { id, runId, ...(user !== undefined && { user }), ...draft, createdAt }
  return {
    entries: [task.stamp({ type: 'request.opened', call: call.id, request })],
    appends: [{ journal: requestKey(id), at: 0, entries: [encode({ run: state.key, user, kind: draft.kind })] }],
  }
}

/** Asks a person, unless this call already has, and waits for what becomes of it. */
export async function askPerson(task: Task, call: Call, draft: () => Draft | Promise<Draft>): Promise<Resolution> {
  if (!call.asked) {
    const request = await draft()
    await task.drive.writer.transact(() => (task.isStopped ? undefined : opening(task, call, request)))
  }
  return call.asked ? resolutionOf(task, call.asked) : never()
}

/** Waits until a question or an approval is closed, and closes an approval whose time is up. */
export async function resolutionOf(task: Task, asked: Asked): Promise<Resolution> {
  const { request } = asked
  const wakeAt = request.kind === 'approval' ? Date.parse(request.expiresAt) : undefined
  await task.wait(() => asked.resolution !== undefined, { wakeAt })
  if (!asked.resolution) {
    const expire = task.stamp({ type: 'request.closed', id: request.id, resolution: { status: 'expired' } })
    await task.drive.writer.transact(() => (asked.resolution ? undefined : { entries: [expire] }))
  }
  return asked.resolution as Resolution
}

export const EXPIRED: Denial = {
  status: 'denied',
  code: 'APPROVAL_EXPIRED',
  reason: 'It was not sent: the time to approve and send it ran out.',
}

/** Why a request that was not granted stops its call. */
export function denialOf(resolution: Resolution): Denial {
  if (resolution.status === 'expired') return EXPIRED
  if (resolution.status !== 'rejected') return { status: 'denied', code: 'WITHDRAWN', reason: 'It was withdrawn.' }
  const { by = 'a person', reason } = resolution
  return { status: 'denied', code: 'REJECTED', reason: `Rejected by ${by}${reason ? `: ${reason}` : '.'}` }
}
