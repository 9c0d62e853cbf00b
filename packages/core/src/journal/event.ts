import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Shape } from '../graph/shape.ts'
import type { Values } from '../graph/values.ts'
import type { Outcome, Prepared } from '../money/action.ts'
import type { Resolution, RunRequest } from '../tool/request.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Owner } from './owner.ts'

/**
 * What a node reached for through `ctx`. `read` is a read-only tool and `write` any other plain tool. The output of a
 * `model` call is a `ModelReply`; that of a `summary` is a `ModelReply` that stands in for older messages.
 */
export type CallKind =
  | 'read'
  | 'write'
  | 'action'
  | 'batch'
  | 'child'
  | 'step'
  | 'ask'
  | 'sleep'
  | 'wait'
  | 'receive'
  | 'now'
  | 'model'
  | 'summary'

/** Where in a run something happened. */
export interface Place {
  /** The node, behind those of its parents: `analyse/bull/model` is a child's node `model` under a branch `bull`. */
  path: string
  /** The `call` that started the child graph this belongs to. Absent in the run's own graph. */
  parent?: number
  /** The branch of a parallel node, or the index in a map. */
  branch?: string | number
}

/** How an action ended. */
export type Ending =
  /** `unconfirmed` marks a person's word for an action that may yet be found resting. */
  (Exclude<Outcome, { status: 'unknown' }> & { unconfirmed?: true }) | Extract<FinalResult, { status: 'denied' }>

/** An event as it is written to a run's journal. */
export type Entry = Place &
  (
    | (Owner & {
        type: 'run.started'
        id: string
        graph: string
        version: string
        input: unknown
        user?: string
        /** `length` is how much of the thread the run can see. */
        thread?: { name: string; length: number }
        /** `unnamed` marks a direct call that had no id; `nested` a run started inside a tool or a step. */
        origin?: 'unnamed' | 'nested'
        /** It is dropped if it is taken up later than this. The fold clears it once the run has had its turn. */
        staleAt?: number
        /** The schedule that fired it. */
        schedule?: { name: string }
        /** The run and the node that it was forked from. */
        fork?: { of: string; at: string; state?: Values }
      })
    /** What came before is the first run's past. `update` is for the graph whose node starts next. */
    | { type: 'run.forked'; update?: unknown }
    /** It was claimed for a project, held by a backup, or released. */
    | { type: 'run.assigned'; owner: Owner }
    /** `reduced`, wherever a run rests, holds the new results of its own reducers, for readers who lack the code. */
    | { type: 'run.waiting'; wakeAt?: number; reduced?: Values }
    | { type: 'run.resumed' }
    /** `output` is absent when it is the text of the agent's last reply, which is stored once. */
    | { type: 'run.completed'; output?: unknown }
    | { type: 'run.failed'; error: ErrorInfo; reduced?: Values }
    | { type: 'run.retried'; by?: string }
    /** This code cannot go on with the run. Other code can resume it. */
    | { type: 'run.halted'; error: ErrorInfo; reduced?: Values }
    | { type: 'run.cancelling'; stale?: string }
    | { type: 'run.cancelled'; reduced?: Values }
    /** `values` are all the written fields. `node` is absent if the run had not begun. */
    | { type: 'run.migrated'; version: string; values: Values; node?: string }
    /** An update from outside. It waits for one of the next two, which take the oldest. */
    | { type: 'run.updated'; update: unknown; by?: string }
    | { type: 'update.applied' }
    | { type: 'update.refused'; error: ErrorInfo }
    /** `quiet` says that nothing was listening, so the run sleeps on. */
    | { type: 'message.sent'; key: string; name: string; data: unknown; quiet?: true; staleAt?: number }
    | { type: 'message.dropped'; key: string; name: string; reason: string }
    /** Everything that a resume needs from earlier events. */
    | { type: 'run.checkpointed'; checkpoint: unknown }
    /** `shape` is given when the graph's fields are new to the journal. */
    | { type: 'node.started'; node: string; shape?: Shape }
    /** A parallel or map node has `updates`, in the order they are merged. */
    | { type: 'node.completed'; node: string; update?: unknown; updates?: readonly unknown[] }
    /** `rescued` says that an error route was taken, with its `update`. */
    | { type: 'node.failed'; node: string; error: ErrorInfo; rescued?: true; update?: unknown }
    | { type: 'node.retrying'; node: string; attempt: number; error: ErrorInfo; wakeAt: number; by?: 'node' }
    /** `item` is a hash of a map's item, given where its branch has changed the world. */
    | { type: 'branch.completed'; update?: unknown; item?: string }
    | { type: 'branch.failed'; error: ErrorInfo; item?: string }
    /** `slot` is the position, among the calls of a model's reply, of the one that this carries out. */
    | { type: 'call.started'; call: number; kind: CallKind; name: string; args?: unknown; slot?: number }
    /** A tool that is not read-only has passed its checks, and is about to run. */
    | { type: 'call.approved'; call: number }
    | { type: 'call.finished'; call: number; kind: CallKind; name: string; result: FinalResult }
    | { type: 'data.emitted'; data: unknown; inStep?: true }
    | { type: 'request.opened'; call: number; request: RunRequest }
    | { type: 'request.closed'; id: string; resolution: Resolution }
    | {
        type: 'action.prepared'
        call: number
        key: string
        tool: string
        args: unknown
        prepared: Prepared
        expiresAt: number
      }
    /** It waits behind an unknown outcome on its account. */
    | { type: 'action.blocked'; key: string; reason: string }
    /** It was prepared or valued again after a wait, or prepared with the arguments of an amendment. */
    | { type: 'action.refreshed'; key: string; prepared: Prepared; expiresAt: number; amended?: { args: unknown } }
    /** The intent: from here on the action may have been sent. */
    | { type: 'action.started'; key: string; startedAt: number; sendBy: number; approvedBy?: string; exit?: boolean }
    | { type: 'action.committed'; key: string; value: unknown }
    | { type: 'action.lost'; key: string; reason: string }
    /** `late` marks news of an action that had already ended: a resting order that filled, or a late outcome. */
    | { type: 'action.settled'; key: string; ending: Ending; late?: true }
  )

/** An entry with the time it was made, in epoch milliseconds. */
export type TimedEntry = Entry & { at: number }

/**
 * A piece of a model's reply, for those who follow a run. Deltas are not stored, and carry the `seq` of the last stored
 * event. `offset` is where `text` goes in the call's text so far: drop what you hold from there on, then add it.
 */
export interface DeltaEvent extends Place {
  type: 'text.delta' | 'thinking.delta'
  call: number
  offset: number
  text: string
  at: number
}

/** Something that happened in a run. `seq` counts the stored events from 1; pass it as `after` to go on from there. */
export type RunEvent = (TimedEntry | DeltaEvent) & { seq: number; runId: string }
