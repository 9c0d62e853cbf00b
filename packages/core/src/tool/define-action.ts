import { CapstanError } from '../errors/capstan-error.ts'
import type { Mode, Outcome, Prepared, Scope } from '../money/action.ts'
import { describeTool, requireFunctions, type ToolDescription } from './define-tool.ts'
import type { Schema, SchemaInput, SchemaOutput } from './schema.ts'
import type { Action, ExecuteContext, PrepareContext, ReconcileContext, RiskHooks, ToolContext } from './tool.ts'

/** Options of {@link defineAction}. */
export interface ActionOptions<Input extends Schema, Plan, Output, Committed>
  extends ToolDescription<Input>,
    RiskHooks<Plan, Output> {
  /** Only reads: rounds, simulates and values. What it throws is an error that the model can correct. */
  prepare(args: SchemaOutput<Input>, ctx: PrepareContext): Prepared<Plan> | Promise<Prepared<Plan>>
  /**
   * The scope in which this process would carry out a plan. A plan from another scope is neither sent nor reconciled.
   * Without it, `prepare` is run again to find out.
   */
  scope?(plan: Plan, ctx: ToolContext): Scope | Promise<Scope>
  /** Sends the plan, at most once. Return a rejection as `not-done`: anything thrown is an unknown outcome. */
  execute(plan: Plan, ctx: ExecuteContext<Committed>): Outcome<Output> | Promise<Outcome<Output>>
  /** Asks the outside world what became of the plan. It never sends a new order. What it throws means "unknown". */
  reconcile(plan: Plan, ctx: ReconcileContext<Committed>): Outcome<Output> | Promise<Outcome<Output>>
  /** The time from the intent to its `sendBy`. Default 10 seconds. */
  sendWithinMs?: number
  /** The mode of its toolkit. A run that is begun with it is then kept to that mode even before its first action. */
  mode?: Mode
}

/**
 * Defines a tool that moves money: validated, limited, approved, recorded, and sent at most once.
 *
 * - Before a point of no return, `ctx.commit(value)` syncs a value, such as a signed transaction, that `reconcile` gets
 *   as `ctx.committed`.
 * - To make positions, `prepare` gives a `purpose`, outcomes give `spent` and `received`, and `appraise` gives prices.
 * - A `done` with a `shortfall`, such as a partial fill, reaches its caller as an error that carries the `output`.
 *
 * @example
 * declare const bank: { pay(reference: string, usd: string): Promise<void>; has(reference: string): Promise<boolean> }
 * const scope = { venue: 'bank', account: 'operating', mode: 'live' } as const
 *
 * const pay = defineAction({
 *   name: 'pay',
 *   description: 'Pays the landlord.',
 *   input: z.object({ usd: z.string() }),
 *   prepare: ({ usd }) => ({ summary: `Pay ${usd} USD`, scope, spend: [{ asset: 'USD', amount: usd, usd }], plan: usd }),
 *   execute: (usd, { key }) => bank.pay(key, usd).then(() => ({ status: 'done', output: usd })),
 *   reconcile: async (usd, { key }) =>
 *     (await bank.has(key)) ? { status: 'done', output: usd } : { status: 'not-done', reason: 'No such payment.' },
 * })
 */
export function defineAction<const Input extends Schema, Plan, Output, Committed = unknown>(
  options: ActionOptions<Input, Plan, Output, Committed>,
): Action<SchemaInput<Input>, Output> {
  const {
    prepare,
    scope,
    execute,
    reconcile,
    revalue,
    appraise,
    cancel,
    follow,
    restate,
    sendWithinMs = 10_000,
  } = options
  requireFunctions(options, ['prepare', 'execute', 'reconcile'])
  if ('needsApproval' in options) {
    throw new CapstanError('INVALID_TOOL', `The action "${options.name}" cannot have needsApproval.`, {
      hint: 'Return `ask`, with the reason, from its prepare.',
    })
  }
  if (!Number.isFinite(sendWithinMs) || sendWithinMs <= 0) {
    throw new CapstanError('INVALID_TOOL', `The sendWithinMs of "${options.name}" must be a positive, finite number.`)
  }
  const steps = { prepare, scope, execute, reconcile, revalue, appraise, cancel, follow, restate } as Pick<
    Action<unknown, Output>,
    'prepare' | 'scope' | 'execute' | 'reconcile' | keyof RiskHooks
  >
  return describeTool(options, { kind: 'action', readOnly: false, sendWithinMs, mode: options.mode, ...steps } as const)
}
