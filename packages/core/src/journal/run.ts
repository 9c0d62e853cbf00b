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
  input: unknown
  createdAt: string
  updatedAt: string
  /** What it is waiting for from a person, its children's requests included. */
  requests: RunRequest[]
  actions: ActionRecord[]
  usage: Usage
}

/** One execution of a graph, as it stands. `output` is a graph's final state, or an agent's answer. */
export type Run<Output = unknown> = RunBase &
  (
    | { status: 'done'; output: Output }
    /** `resumable` marks a run that this code could not go on with, and that the right code can `resume`. */
    | { status: 'failed'; error: ErrorInfo; resumable?: boolean }
    | { status: 'running' | 'waiting' | 'cancelled'; wakeAt?: string }
  )
