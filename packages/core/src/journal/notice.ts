import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { ActionRecord, Mode } from '../money/action.ts'
import type { Append } from '../store/store.ts'
import type { Resolution, RunRequest } from '../tool/request.ts'
import { encode } from '../value/codec.ts'
import { randomHex } from './names.ts'

interface OfRun {
  runId: string
  graph: string
}

/** What left and what arrived, where the venue said so. */
type Moved = Pick<ActionRecord, 'spent' | 'received'>

/** Why no worker can drive a run. */
export type StuckCause = 'unknown-graph' | 'other-project' | 'other-mode' | 'held' | 'halted' | 'failed' | 'no-worker'

/** Why a schedule did not fire. */
export type SkipCause = 'downtime' | 'unfinished' | 'held' | 'input'

/** What each type of notice says. */
type Facts =
  | ({ type: 'request.opened'; requestId: string; kind: RunRequest['kind'] } & OfRun)
  | ({ type: 'request.closed'; requestId: string; status: Resolution['status']; by?: string } & OfRun)
  | ({ type: 'action.settled'; key: string; tool: string; status: ActionRecord['status'] } & Moved & OfRun)
  | ({ type: 'run.failed' | 'run.halted'; error: ErrorInfo } & OfRun)
  | ({ type: 'message.dropped'; name: string } & OfRun)
  | ({ type: 'run.dropped' } & OfRun)
  | ({ type: 'run.overdue'; cause: StuckCause } & OfRun)
  | { type: 'trading.frozen'; reason: string }
  | { type: 'trading.unfrozen' | 'position.partial' }
  | { type: 'position.shrunk'; venue: string; asset: string }
  | { type: 'schedule.skipped'; schedule: string; cause: SkipCause; count: number }

/** A notice as it is raised. With no `project`, every project of the store gets it. */
export type NoticeDraft = Facts & {
  /** What happened, for a person. It may quote outside text. */
  summary: string
  /** Epoch milliseconds. */
  at: number
  project?: string
  user?: string
  mode?: Mode
}

/** Something that a person may want to know. One that is delivered again has the same `id`. `seq` orders them. */
export type Notice = NoticeDraft & { id: string; seq: number }

/** The one journal of a store's notices. */
export const NOTICES = 'notices'

/** Notices as a part of the commit that causes them. A run's change may hold any number of these. */
export function raising(...drafts: NoticeDraft[]): Append {
  const entries = drafts.map((draft) => {
    const given = Object.entries(draft).filter(([, value]) => value !== undefined)
    return encode({ id: randomHex(16), ...Object.fromEntries(given) })
  })
  return { journal: NOTICES, entries }
}
