import { describeTool } from '../tool/define-tool.ts'
import type { GraphTool } from '../tool/tool.ts'
import type { Graph } from './graph.ts'
import { programOf } from './program.ts'

const TASK = {
  type: 'object',
  properties: { task: { type: 'string', description: 'What to do, with all the context that it needs.' } },
  required: ['task'],
}

/**
 * Offers a graph or an agent as a tool. An agent with no `input` takes `{ task }`. Its requests and usage surface on
 * the caller's run.
 *
 * @example
 * const lead = defineAgent({ name: 'lead', model, tools: [asTool(defineAgent({ name: 'analyst', model }))] })
 */
export function asTool<Input, Output>(
  graph: Graph<Input, Output>,
  options: { name?: string; description?: string } = {},
): GraphTool<unknown extends Input ? Input : string extends Input ? { task: string } : Input, Output> {
  const { name = graph.name, description = graph.description ?? `Runs "${graph.name}".` } = options
  const takesText = graph.kind === 'agent' && !programOf(graph).validates
  const toInput = (args: unknown): unknown => (takesText ? (args as { task: string }).task : args)
  return describeTool({ name, description, input: takesText ? TASK : graph.input }, {
    kind: 'graph',
    readOnly: false,
    graph,
    toInput,
  } as const)
}
