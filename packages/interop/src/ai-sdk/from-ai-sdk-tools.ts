import { randomUUID } from 'node:crypto'
import { CapstanError, defineTool, type JsonSchema, type Tool } from '@capstan/core'
import { asSchema, type ToolSet } from 'ai'
import { checkNames, type ImportOptions, isStandardSchema } from '../import-options.ts'

/**
 * AI SDK tools as a toolkit. They are given no `messages` and no `context`. A tool's own `needsApproval` is kept; where
 * it answers with a promise, a person is always asked.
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
  const { description, inputSchema, execute, needsApproval } = foreign
  const invalid = (why: string, hint: string) =>
    new CapstanError('INVALID_TOOL', `The tool "${name}" ${why}.`, { hint })
  if (execute === undefined) throw invalid('has no "execute"', 'Leave out tools that a provider or a browser runs.')
  const other = isStandardSchema(inputSchema) ? undefined : asSchema(inputSchema)
  if (other && 'then' in other.jsonSchema) throw invalid('has a promise for a schema', 'Await it first.')
  const setting = () => ({ toolCallId: randomUUID(), messages: [], context: undefined })

  return defineTool({
    name,
    description: typeof description === 'function' ? description({ context: undefined }) : (description ?? name),
    input: (other?.jsonSchema ?? inputSchema) as JsonSchema,
    readOnly: options.readOnly?.includes(name),
    timeoutMs: options.timeoutMs,
    needsApproval:
      options.needsApproval?.includes(name) ||
      (typeof needsApproval === 'function' ? (args) => asks(needsApproval(args as never, setting())) : needsApproval),
    async execute(args, { signal }) {
      const checked = (await other?.validate?.(args)) ?? { success: true, value: args }
      if (!checked.success) throw new CapstanError('INVALID_ARGUMENTS', checked.error.message)
      const output = await execute(checked.value as never, { ...setting(), abortSignal: signal })
      if (output?.[Symbol.asyncIterator] === undefined) return output
      let last: unknown
      for await (const preliminary of output) last = preliminary
      return last
    },
  })
}

function asks(answer: boolean | PromiseLike<boolean>): boolean {
  // Nobody awaits it, so its failure must not go unhandled.
  Promise.resolve(answer).catch(() => {})
  return Boolean(answer)
}
