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
import { isStopped, never, type Scope, stamp, until } from './scope.ts'
import type { OwnChange } from './writer.ts'

type Given<Request> = Omit<Request, 'id' | 'runId' | 'user' | 'createdAt'>
type Draft = Given<ApprovalRequest> | Given<QuestionRequest> | Given<UnknownOutcomeRequest>
type Denial = Extract<FinalResult, { status: 'denied' }>

/** Opens a request, with the entry by which its id finds its run. An id that is taken conflicts, and is drawn again. */
export function opening(scope: Scope, call: Call, draft: Draft): OwnChange {
  const { state, services } = scope.drive
  const { id: runId, user } = state.header
  const id = randomHex(10)
  const createdAt = iso(services.clock.now())
  const request: RunRequest = { id, runId, ...(user !== undefined && { user }), ...draft, createdAt }
  return {
    entries: [stamp(scope, { type: 'request.opened', call: call.id, request })],
    appends: [{ journal: requestKey(id), at: 0, entries: [encode({ run: state.key, user, kind: draft.kind })] }],
  }
}

/** Asks a person, unless this call already has, and waits for what becomes of it. */
export async function askPerson(scope: Scope, call: Call, draft: () => Draft | Promise<Draft>): Promise<Resolution> {
  if (!call.asked) {
    const request = await draft()
    await scope.drive.writer.transact(() => (isStopped(scope) ? undefined : opening(scope, call, request)))
  }
  return call.asked ? resolutionOf(scope, call.asked) : never()
}

/** Waits until a question or an approval is closed, and closes an approval whose time is up. */
export async function resolutionOf(scope: Scope, asked: Asked): Promise<Resolution> {
  const { request } = asked
  const wakeAt = request.kind === 'approval' ? Date.parse(request.expiresAt) : undefined
  await until(scope, () => asked.resolution !== undefined, { wakeAt })
  if (!asked.resolution) {
    const expire = stamp(scope, { type: 'request.closed', id: request.id, resolution: { status: 'expired' } })
    await scope.drive.writer.transact(() => (asked.resolution ? undefined : { entries: [expire] }))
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
