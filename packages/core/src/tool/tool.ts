import type { Mode, Outcome, Prepared, Scope, Spend } from '../money/action.ts'
import type { Appraisal, AppraisalQuery, Holding, HoldingQuery, Position, Purpose } from '../money/position.ts'
import type { Journal, JournalAppend } from '../store/journal.ts'
import type { JsonSchema, Schema } from './schema.ts'

/** What a tool is given beside its arguments. */
export interface ToolContext {
  /** Aborted when the call is cancelled or times out. */
  readonly signal: AbortSignal
  readonly user: string | undefined
  /** The runtime's clock, in epoch milliseconds. Read market time from here alone, as a backtest sets it. */
  now(): number
  /**
   * A named journal in the runtime's store, for state that the toolkit keeps (a paper account, nonces, notes). It is
   * shared by all users: put `user` in the name to keep them apart. A runtime returns the same object for one name.
   */
  journal<Entry>(name: string): Journal<Entry>
  /** The user's positions, with the exits and brackets that rest against them. It reads no price. */
  holdings(query: HoldingQuery): Promise<Holding[]>
  /** Whether a worker that drives this user's runs is alive. */
  hasWorker(): Promise<boolean>
  /** The user's positions with their values, as `runtime.positions` gives them. */
  positions(options: { mode: Mode }): Promise<Position[]>
  /** Whether the user's ledger counts the action with this key: it was sent, or may have been, in the last 31 days. */
  isCharged(action: { mode: Mode; key: string }): Promise<boolean>
}

/** What `prepare` is given. */
export interface PrepareContext extends ToolContext {
  /** The earlier actions of the same batch, which will have run by the time this one does. */
  readonly preceding: readonly Prepared[]
}

interface IntentContext extends ToolContext {
  /** 32 hex digits that name this one action for good. Derive client order ids from it. */
  readonly key: string
  /** When the intent was written, in epoch milliseconds. */
  readonly startedAt: number
  /** Nothing may be sent after this time, in epoch milliseconds. */
  readonly sendBy: number
}

/** What an action's `execute` is given. Its `signal` is never aborted. */
export interface ExecuteContext<Committed = unknown> extends IntentContext {
  /**
   * Syncs a value to disk before a point of no return, in one commit with `append` if given. Resolves to false, having
   * written nothing, when `append.at` is no longer that journal's length. Throws when this process has lost the run.
   */
  commit(value: Committed, append?: JournalAppend): Promise<boolean>
}

/** What an action's `reconcile` is given. */
export interface ReconcileContext<Committed = unknown> extends IntentContext {
  /** The last value that `execute` committed, if any. */
  readonly committed: Committed | undefined
  /** This process has another account on that venue, as after a new API key. Only finding the action itself counts. */
  readonly otherAccount?: boolean
}

/** A run that an action begins, and that outlives the action's own. */
export interface Follower {
  id: string
  tool: GraphTool
  args: unknown
}

/** What an action may add, so that the runtime can keep its positions and limits true. Each only reads. */
export interface RiskHooks<Plan = unknown, Output = unknown> {
  /** The plan's `spend` at today's prices. It is asked before an action that has waited is sent. */
  revalue?(plan: Plan, ctx: ToolContext): Spend[] | Promise<Spend[]>
  /** Prices and balances on a venue. Undefined for a venue or mode that is not this toolkit's. */
  appraise?(query: AppraisalQuery, ctx: ToolContext): Promise<Appraisal | undefined>
  /** The call that cancels it while it is open. A freeze makes that call. */
  cancel?(plan: Plan, output: Output): { tool: Action; args: unknown }
  /** A run of one of its toolkit's `parts` that goes on from it. It is stored before the action is sent. */
  follow?(plan: Plan, key: string): Follower
  /** What an action that was stored with no `purpose` was for, and what it received. */
  restate?(plan: Plan, output: Output): { purpose: Purpose; received?: Spend[] } | undefined
}

declare const types: unique symbol

/** What a model is told about a tool. */
export interface ToolSpec {
  readonly name: string
  readonly description: string
  /** The arguments as JSON Schema, with objects closed. Derived on first use, and the same object from then on. */
  readonly inputSchema: JsonSchema
}

interface ToolBase<Input, Output> extends ToolSpec {
  readonly input: Schema
  /** Describes the output to MCP clients and in docs. It is not enforced. */
  readonly output: Schema | undefined
  readonly readOnly: boolean
  readonly parts?: readonly Tool[]
  readonly [types]?: { input: Input; output: Output }
}

/** A tool made by `defineTool`. */
export interface FunctionTool<Input = unknown, Output = unknown> extends ToolBase<Input, Output> {
  readonly kind: 'function'
  readonly pure?: boolean
  readonly timeoutMs: number | undefined
  needsApproval?(args: unknown): boolean | string
  toModelOutput?(output: Output, args: unknown): unknown
  execute(args: unknown, ctx: ToolContext): Output | Promise<Output>
}

/** A tool that moves money, made by `defineAction`. */
export interface Action<Input = unknown, Output = unknown> extends ToolBase<Input, Output>, RiskHooks {
  readonly kind: 'action'
  readonly sendWithinMs: number
  readonly mode: Mode | undefined
  prepare(args: unknown, ctx: PrepareContext): Prepared | Promise<Prepared>
  scope?(plan: unknown, ctx: ToolContext): Scope | Promise<Scope>
  execute(plan: unknown, ctx: ExecuteContext): Outcome<Output> | Promise<Outcome<Output>>
  reconcile(plan: unknown, ctx: ReconcileContext): Outcome<Output> | Promise<Outcome<Output>>
}

/** What one look of a wait found. `retryAt` is when to look again, in epoch milliseconds. */
export type Check<Output = unknown> = { done: true; output: Output } | { done: false; retryAt: number }

/** A tool that waits until something is so, made by `defineWait`. */
export interface WaitTool<Input = unknown, Output = unknown> extends ToolBase<Input, Output> {
  readonly kind: 'wait'
  /** One look, run as any read is. */
  readonly check: FunctionTool
}

/** A graph or agent offered as a tool, made by `asTool`. */
export interface GraphTool<Input = unknown, Output = unknown> extends ToolBase<Input, Output> {
  readonly kind: 'graph'
  readonly graph: { readonly name: string; readonly version: string }
  /** Turns validated arguments into the graph's input. */
  toInput(args: unknown): unknown
}

/** Anything that a runtime can call. */
export type Tool<Input = unknown, Output = unknown> =
  FunctionTool<Input, Output> | Action<Input, Output> | WaitTool<Input, Output> | GraphTool<Input, Output>

/** A plain object of tools. */
export type Toolkit = { readonly [key: string]: Tool | undefined }
