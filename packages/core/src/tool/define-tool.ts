import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { JsonSchema, Schema, SchemaInput, SchemaOutput } from './schema.ts'
import { toJsonSchema } from './to-json-schema.ts'
import type { FunctionTool, Tool, ToolContext } from './tool.ts'

/** What every kind of tool declares. */
export interface ToolDescription<Input extends Schema> {
  name: string
  /** Tells a model what the tool does and when to use it. */
  description: string
  input: Input
  /** Describes the output to MCP clients and in docs. It is not enforced. */
  output?: Schema
  /** Tools that it uses and nobody else may call. A runtime that has it can carry on their work. */
  parts?: readonly Tool[]
}

/** Options of {@link defineTool}. */
export interface ToolOptions<Input extends Schema, Output> extends ToolDescription<Input> {
  /** True when running it again changes nothing. Only such a tool is retried, or repeated after a crash. */
  readOnly?: boolean
  /** True when its result depends only on its arguments and `ctx.now()`. It is then read-only, and may run in a backtest. */
  pure?: boolean
  /** Time allowed for one attempt. Default: the runtime's. */
  timeoutMs?: number
  /** Whether a person must approve the call first. A string means yes, and is what they are shown. */
  needsApproval?: boolean | ((args: SchemaOutput<Input>) => boolean | string)
  /** What a model is shown in place of the output, such as a mention of a picture. Code gets the output itself. */
  toModelOutput?(output: NoInfer<Output>, args: SchemaOutput<Input>): unknown
  execute(args: SchemaOutput<Input>, ctx: ToolContext): Output | Promise<Output>
}

/**
 * Defines a tool. For one that moves money, use `defineAction`.
 *
 * @example
 * const countWords = defineTool({
 *   name: 'count_words',
 *   description: 'Counts the words of a text.',
 *   input: z.object({ text: z.string() }),
 *   pure: true,
 *   execute: ({ text }) => text.split(' ').length,
 * })
 */
export function defineTool<const Input extends Schema, Output>(
  options: ToolOptions<Input, Output>,
): FunctionTool<SchemaInput<Input>, Output> {
  const { needsApproval, execute, timeoutMs, pure = false, readOnly = pure } = options
  requireFunctions(options, ['execute'])
  return describeTool(options, {
    kind: 'function',
    readOnly,
    pure,
    timeoutMs,
    needsApproval: needsApproval === true ? () => true : needsApproval || undefined,
    toModelOutput: options.toModelOutput,
    execute,
  } as const)
}

type Described = Pick<FunctionTool, 'name' | 'description' | 'input' | 'output' | 'parts' | 'inputSchema'>

/** Adds the parts that all tools share. The JSON Schema is derived on first use, to keep start-up quick. */
export function describeTool<Rest extends object>(options: ToolDescription<Schema>, rest: Rest): Described & Rest {
  const { name, description, input, output, parts } = options
  if (typeof name !== 'string' || name.trim() === '' || typeof description !== 'string' || !input) {
    throw new CapstanError('INVALID_TOOL', `The tool "${name}" needs a name, a description and an input schema.`, {
      hint: "For a tool with no arguments, pass input: { type: 'object' }.",
    })
  }
  let inputSchema: JsonSchema | undefined
  const tool = {
    name,
    description,
    input,
    output,
    parts,
    get inputSchema() {
      inputSchema ??= toJsonSchema(input)
      return inputSchema
    },
    ...rest,
  }
  checkOptions(options, Object.keys(tool), { of: `the tool "${name}"`, code: 'INVALID_TOOL' })
  return tool
}

/** Refuses a definition that lacks one of its functions. */
export function requireFunctions<Options extends { name: string }>(options: Options, keys: (keyof Options)[]): void {
  const missing = keys.find((key) => typeof options[key] !== 'function')
  if (missing)
    throw new CapstanError('INVALID_TOOL', `The tool "${options.name}" needs a function "${String(missing)}".`)
}
