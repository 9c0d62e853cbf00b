import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Usage } from '../model/model.ts'
import type { ActionRecord, Mode } from '../money/action.ts'
import type { RunRequest } from '../tool/request.ts'

interface RunBase {
  id: string
  /** The graph's name. For a direct call it is `call:` and the tool's name. */
  graph: string
  version: string
  user?: string
  thread?: string
  project?: string
  /** That of its first action, or until then that of the toolkits it was begun with. */
  mode?: Mode
  /** The schedule that started it. */
  schedule?: string
  /** The run and the node that it was forked from. */
  fork?: { of: string; at: string }
  input: unknown
  /** A graph's present state, with any update that its next node will see. An agent has none. It is frozen. */
  state?: Readonly<Record<string, unknown>>
  /** The fields that `state` lacks, because only the graph can give them and this runtime does not have it. */
  stateOmits?: string[]
  createdAt: string
  updatedAt: string
  /** What it is waiting for from a person, its children's requests included. */
  requests: RunRequest[]
  actions: ActionRecord[]
  /** How many older actions `actions` leaves out: those that were pruned, and from `list`, `recover` and `send` all but the latest. */
  earlierActions?: number
  /** How many messages it has not yet received. */
  unread?: number
  usage: Usage
}

/** One execution of a graph, as it stands. `output` is a graph's final state, or an agent's answer. */
export type Run<Output = unknown> = RunBase &
  (
    | { status: 'done'; output: Output }
    /**
     * `retryable` marks a run that failed in a node, which `retry` carries on. `resumable` marks one that this code could
     * not go on with, and that the right code can `resume`.
     */
    | { status: 'failed'; error: ErrorInfo; retryable?: boolean; resumable?: boolean; hint?: string }
    | {
        status: 'running' | 'waiting' | 'cancelled'
        wakeAt?: string
        /** Its node has failed with `error`, and is at its attempt of this number. */
        retrying?: { node: string; attempt: number; error: ErrorInfo }
      }
  )
