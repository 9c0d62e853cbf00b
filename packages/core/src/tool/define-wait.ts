import { defineTool, describeTool, requireFunctions, type ToolDescription } from './define-tool.ts'
import type { Schema, SchemaInput, SchemaOutput } from './schema.ts'
import type { Check, ToolContext, WaitTool } from './tool.ts'

/** What a wait's `check` is given. */
export interface WaitContext extends ToolContext {
  /** When the wait began, in epoch milliseconds. */
  readonly startedAt: number
  /** Names this one wait, in every process and after a crash. */
  readonly key: string
  readonly runId: string
  /** Calls one of the runtime's read-only tools by name, and stores nothing. */
  read(tool: string, args: unknown): Promise<unknown>
  /** In a backtest: moves the clock to a time if nothing else happens by then, so that a check may look again at once. */
  skipTo?(time: number): boolean
}

/** Options of {@link defineWait}. */
export interface WaitOptions<Input extends Schema, Output> extends ToolDescription<Input> {
  /** True when it learns of the world only through `ctx.read` and `ctx.now()`. It may then run in a backtest. */
  pure?: boolean
  /** Looks once. It is called at the start, at each `retryAt`, and whenever the run resumes. */
  check(args: SchemaOutput<Input>, ctx: WaitContext): Check<Output> | Promise<Check<Output>>
}

/**
 * Defines a tool that waits until something is so. The run is saved between checks, and a check that finds nothing
 * stores nothing.
 *
 * @example
 * import { existsSync } from 'node:fs'
 *
 * const filed = defineWait({
 *   name: 'wait_for_file',
 *   description: 'Waits until a file exists.',
 *   input: z.object({ path: z.string() }),
 *   check: ({ path }, ctx) => (existsSync(path) ? { done: true, output: path } : { done: false, retryAt: ctx.now() + 5000 }),
 * })
 */
export function defineWait<const Input extends Schema, Output>(
  options: WaitOptions<Input, Output>,
): WaitTool<SchemaInput<Input>, Output> {
  requireFunctions(options, ['check'])
  const { name, description, input, output, parts, pure } = options
  const check = defineTool({
    name,
    description,
    input: { type: 'object' },
    readOnly: true,
    pure,
    execute(given, ctx) {
      const { args, wait } = given as { args: SchemaOutput<Input>; wait: Omit<WaitContext, keyof ToolContext> }
      return options.check(args, Object.assign(ctx, wait))
    },
  })
  return describeTool({ name, description, input, output, parts }, { kind: 'wait', readOnly: true, check } as const)
}
