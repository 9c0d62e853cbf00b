import { randomUUID } from 'node:crypto'
import { CapstanError, defineTool, type Schema, type Tool } from '@capstan/core'
import { withoutMedia } from '@capstan/core/provider'
import { type Schema as AiSchema, asSchema, type ToolSet } from 'ai'
import { checkNames, type ImportOptions, isStandardSchema } from '../import-options.ts'

/**
 * AI SDK tools as a toolkit. They are given no `messages` and no `context`. A tool's own `needsApproval` is kept; where
 * it answers with a promise, a person is always asked.
 *
 * @example
 * const { tool } = await import('ai')
 * const shout = tool({ inputSchema: z.object({ text: z.string() }), execute: ({ text }) => text.toUpperCase() })
 * const tools = fromAiSdkTools({ shout }, { readOnly: ['shout'] })
 */
export function fromAiSdkTools<Tools extends ToolSet>(
  tools: Tools,
  options: ImportOptions = {},
): { [Name in keyof Tools]: Tool } {
  checkNames(options, Object.keys(tools))
  const entries = Object.entries(tools).map(([name, foreign]) => [name, adopt(name, foreign, options)])
  return Object.fromEntries(entries)
}

function adopt(name: string, foreign: ToolSet[string], options: ImportOptions): Tool {
  const { description, inputSchema, execute, needsApproval, toModelOutput } = foreign
  const invalid = (why: string, hint: string) =>
    new CapstanError('INVALID_TOOL', `The tool "${name}" ${why}.`, { hint })
  if (execute === undefined) throw invalid('has no "execute"', 'Leave out tools that a provider or a browser runs.')
  const other = isStandardSchema(inputSchema) ? undefined : asSchema(inputSchema)
  if (other && 'then' in other.jsonSchema) throw invalid('has a promise for a schema', 'Await it first.')
  const setting = () => ({ toolCallId: randomUUID(), messages: [], context: undefined })

  return defineTool({
    name,
    description: typeof description === 'function' ? description({ context: undefined }) : (description ?? name),
    input: other ? toStandardSchema(other) : (inputSchema as Schema),
    readOnly: options.readOnly?.includes(name),
    timeoutMs: options.timeoutMs,
    needsApproval:
      options.needsApproval?.includes(name) ||
      (typeof needsApproval === 'function' ? (args) => asks(needsApproval(args as never, setting())) : needsApproval),
    async toModelOutput(output, input) {
      if (!toModelOutput) return withoutMedia(output)
      const shown = await toModelOutput({ toolCallId: randomUUID(), input: input as never, output: output as never })
      return withoutMedia('value' in shown ? shown.value : shown)
    },
    async execute(args, { signal }) {
      const output = await execute(args as never, { ...setting(), abortSignal: signal })
      if (output?.[Symbol.asyncIterator] === undefined) return output
      let last: unknown
      for await (const preliminary of output) last = preliminary
      return last
    },
  })
}

/** With its own `validate`, so that `needsApproval` judges the very arguments that `execute` gets, defaults included. */
function toStandardSchema(schema: AiSchema): Schema {
  const describe = () => schema.jsonSchema as Record<string, unknown>
  async function validate(value: unknown) {
    const checked = (await schema.validate?.(value)) ?? { success: true, value }
    return checked.success ? { value: checked.value } : { issues: [{ message: checked.error.message }] }
  }
  return { '~standard': { version: 1, vendor: 'ai', validate, jsonSchema: { input: describe, output: describe } } }
}

function asks(answer: boolean | PromiseLike<boolean>): boolean {
  // Nobody awaits it, so its failure must not go unhandled.
  Promise.resolve(answer).catch(() => {})
  return Boolean(answer)
}
