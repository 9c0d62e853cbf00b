import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Fields } from '../graph/field.ts'
import type { Shape } from '../graph/shape.ts'
import type { Values } from '../graph/values.ts'
import type { Message, ModelReply, ToolCall, Usage } from '../model/model.ts'
import type { ActionRecord, Prepared } from '../money/action.ts'
import type { Resolution, RunRequest } from '../tool/request.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { CallKind, Ending, TimedEntry } from './event.ts'
import type { Failure } from './thread/failures.ts'
import type { Summary } from './thread/summary.ts'

export type Branch = string | number | undefined
export type Header = Extract<TimedEntry, { type: 'run.started' }>

/** Everything that a run's journal says, as plain data. Only `fold` changes it. */
export interface RunState {
  key: string
  header: Header
  /** How many entries are committed. */
  length: number
  /** Where the last checkpoint is. */
  from: number
  updatedAt: number
  phase: Phase
  wakeAt: number | undefined
  cancelling: boolean
  output: unknown
  error: ErrorInfo | undefined
  root: Frame
  /** The calls of the nodes that are still active. */
  calls: Map<number, Call>
  /** Numbers calls as they start, and results as they arrive. */
  counter: number
  /** Open requests only. */
  requests: Map<string, Asked>
  actions: Map<string, ActionState>
  /** The ended actions that were left behind in checkpoints, the last of which is `at`. */
  earlier: { at: number; count: number; acted: boolean } | undefined
  /** Actions that are waiting, sending or unknown. */
  pending: Set<ActionState>
  /** Those of them that may have been sent. */
  unsettled: Set<ActionState>
  /** How long it has been driven, up to its last own entry at `busyAt`. Time for which it was saved is left out. */
  busyMs: number
  busyAt: number
  usage: Usage
  /** The fields of its own graph that its input, a node or an update has written. The rest follow the code. */
  written: Set<string>
  /** Updates from outside that its graph has yet to see. */
  edits: Values[]
  /** Unread messages, oldest first. */
  inbox: Letter[]
  /** A `receive` that got a message, which it has not yet been seen to take. */
  offered: Call | undefined
  shape: Shape | undefined
  /** The results of reducers that were noted, and still hold. */
  noted: Map<string, unknown>
  /** Not from the journal: the fields of its graph, where this process has that. */
  fields: Fields | undefined
  /** The conversations that belong to the run's thread. */
  conversations: Conversation[]
}

/** A message in a run's inbox. */
export interface Letter {
  key: string
  name: string
  data: unknown
  at: number
  staleAt?: number
}

export type Phase = 'running' | 'waiting' | 'halted' | 'done' | 'failed' | 'cancelled'

/** One graph in progress: the run's own, or a child. */
export interface Frame {
  /** The call that started it. */
  call: Call | undefined
  input: unknown
  /** The written fields as of a checkpoint or a migration. They take the place of the input. */
  base: Values | undefined
  /** The state before `updates`. Reducers are code, so it is the engine that merges them. */
  values: Values | undefined
  updates: (Values | undefined)[]
  /** The active node. Undefined before the first and after the last. */
  node: string | undefined
  error: ErrorInfo | undefined
  /** The node in which it failed. That visit's calls are kept, for a retry. */
  failedAt: string | undefined
  steps: number
  /** Steps since it last slept or asked. */
  streak: number
  attempt: number
  /** Why the last attempt failed, and when this one may start. */
  retrying: { error: ErrorInfo; wakeAt: number } | undefined
  /** The run's `busyMs` at the first call of this attempt. */
  busySince: number | undefined
  /** The active node's work, by branch. */
  branches: Map<Branch, BranchState> | undefined
  conversation: Conversation | undefined
}

/** What one branch, or one plain node, has done in this visit. */
export interface BranchState {
  calls: Call[]
  emitted: number
  /** The `order` of its latest result, and of the latest that a new call has followed. */
  heard: number
  wentOn: number
  /** A hash of the map's item for which it changed the world. */
  item?: string
  end: { update: Values | undefined } | { error: ErrorInfo } | undefined
}

export interface Call {
  id: number
  frame: Frame
  branch: Branch
  path: string
  kind: CallKind
  name: string
  args: unknown
  slot: number | undefined
  at: number
  /** It, or something beneath it, has begun to change the world. */
  sent: boolean
  result: FinalResult | undefined
  /** Its place among the results, which is the order they are handed back in. */
  order: number
  /** Its latest approval or question. */
  asked: Asked | undefined
  actions: ActionState[] | undefined
  child: Frame | undefined
  /** It comes from an earlier attempt at its node. */
  isKept?: true
  tookMessage?: true
}

export interface Asked {
  request: RunRequest
  call: Call
  resolution: Resolution | undefined
}

export interface ActionState {
  key: string
  tool: string
  args: unknown
  prepared: Prepared
  path: string
  status: ActionRecord['status']
  at: number
  expiresAt: number
  startedAt: number
  sendBy: number
  approvedBy?: string
  /** It was admitted as an exit or a leg, and uses no budget. */
  exit?: boolean
  /** A person changed its arguments. */
  amended?: boolean
  committed?: unknown
  /** Why its outcome is unknown, or why it is blocked. */
  reason?: string
  /** It has waited behind an unknown outcome since it was prepared. */
  blocked?: boolean
  ending?: Ending
  /** Dropped at a checkpoint, when every action has ended. */
  call?: Call
}

/** An agent's exchange with its model. */
export interface Conversation {
  /** The agent that was asked. */
  agent: string
  /** Whole messages. While `open` is set, the last one still lacks its results. */
  messages: Message[]
  /** How many replies the model has given. */
  turns: number
  /** How the last of them ended. */
  finish: ModelReply['finish'] | undefined
  /** All that it has used, with its summaries and its children. */
  usage: Usage
  /** The size of the last prompt, as the model counted it. */
  promptTokens: number
  /** The latest summary that this run made. */
  summary?: Summary
  failures?: Map<string, Failure>
  mostFailed?: Failure
  open: { asked: readonly ToolCall[]; calls: (Call | undefined)[]; left: number } | undefined
}

export const hasEnded = ({ phase }: { phase: Phase }): boolean =>
  phase === 'done' || phase === 'failed' || phase === 'cancelled'

export const isRetryable = ({ phase, root, cancelling }: RunState): boolean =>
  phase === 'failed' && root.failedAt !== undefined && !cancelling

/** Whether an action has left, or may have. */
export const hasLeft = ({ status }: ActionState): boolean => !['waiting', 'denied', 'not-done'].includes(status)

export function markSent(call: Call | undefined): void {
  for (let at = call; at; at = at.frame.call) at.sent = true
}

export const isUnsettled = ({ status }: ActionState): boolean => status === 'sending' || status === 'unknown'

export const isOpen = ({ ending }: ActionState): boolean => ending?.status === 'done' && ending.open === true

/** Whether a person's word is all that says how it ended. */
export const isUnconfirmed = ({ ending }: ActionState): boolean =>
  ending?.status === 'done' && ending.unconfirmed === true

/** Whether a call was made beneath a frame's active node, or beneath one branch of it. */
export function isWithin(call: Call | undefined, frame: Frame, branch: Branch): boolean {
  for (let at = call; at; at = at.frame.call) {
    if (at.frame === frame) return branch === undefined || at.branch === branch
  }
  return false
}

/** What an agent's frame last said. */
export const lastReplyOf = ({ conversation }: Frame): string | undefined => conversation?.messages.at(-1)?.text

export function newFrame(input: unknown, call?: Call): Frame {
  return {
    call,
    input,
    base: undefined,
    values: undefined,
    updates: [],
    node: undefined,
    error: undefined,
    failedAt: undefined,
    steps: 0,
    streak: 0,
    attempt: 1,
    retrying: undefined,
    busySince: undefined,
    branches: undefined,
    conversation: undefined,
  }
}

function keysGiven(input: unknown): Set<string> {
  const keys = new Set<string>()
  if (typeof input === 'object') for (const key in input) if ((input as Values)[key] !== undefined) keys.add(key)
  return keys
}

export function newRunState(key: string, header: Header): RunState {
  return {
    key,
    header,
    length: 0,
    from: 0,
    updatedAt: header.at,
    phase: 'running',
    wakeAt: undefined,
    cancelling: false,
    output: undefined,
    error: undefined,
    root: newFrame(header.input),
    calls: new Map(),
    counter: 0,
    requests: new Map(),
    actions: new Map(),
    earlier: undefined,
    pending: new Set(),
    unsettled: new Set(),
    busyMs: 0,
    busyAt: header.at,
    usage: { inputTokens: 0, outputTokens: 0 },
    written: keysGiven(header.input),
    edits: [],
    inbox: [],
    offered: undefined,
    shape: undefined,
    noted: new Map(),
    fields: undefined,
    conversations: [],
  }
}
