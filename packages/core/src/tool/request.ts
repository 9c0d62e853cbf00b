import type { Prepared, Scope, Spend } from '../money/action.ts'
import type { JsonSchema } from './schema.ts'

interface RequestBase {
  /** Short, and unique in the store. */
  id: string
  runId: string
  user?: string
  summary: string
  createdAt: string
}

/** Asks a person to `approve` or `reject` a call, or a batch of actions. */
export interface ApprovalRequest extends RequestBase {
  kind: 'approval'
  /** For a batch, `tool` is `batch` and `args` lists the calls. */
  tool: string
  args: unknown
  /** The worst case of everything asked for. Empty for a tool that is not an action. */
  spend: Spend[]
  recipient?: string
  scope?: Scope
  /** Why a person is being asked. */
  reason?: string
  /** The caller's own words, such as a model's reasoning. Nothing has checked them: show them as such. */
  note?: string
  /** The exact plans, in the order they will be sent. Empty for a tool that is not an action. */
  actions: (Prepared & { tool: string; args: unknown })[]
  expiresAt: string
}

/** Asks a person to `answer`. */
export interface QuestionRequest extends RequestBase {
  kind: 'question'
  schema?: JsonSchema
}

/** Asks a person to `settle` an action, unless reconciliation does so first. */
export interface UnknownOutcomeRequest extends RequestBase {
  kind: 'unknown-outcome'
  tool: string
  args: unknown
  /** The action's key, as in `run.actions`. */
  key: string
  scope: Scope
  spend: Spend[]
  reason: string
}

/** Something that a run needs from a person. */
export type RunRequest = ApprovalRequest | QuestionRequest | UnknownOutcomeRequest

/** How a request was closed. */
export type Resolution =
  | { status: 'approved'; by?: string }
  | { status: 'rejected'; by?: string; reason?: string }
  | { status: 'answered'; by?: string; value: unknown }
  | { status: 'settled'; by?: string }
  | { status: 'amended'; by?: string; args: unknown }
  | { status: 'expired' | 'withdrawn' }
