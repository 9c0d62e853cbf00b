import { describeTool, requireFunctions, type ToolDescription } from '../tool/define-tool.ts'
import type { Schema, SchemaInput, SchemaOutput } from '../tool/schema.ts'
import type { GraphTool } from '../tool/tool.ts'
import { validate } from '../tool/validate.ts'
import type { NodeContext } from './context.ts'
import { defineGraph } from './define-graph.ts'
import { field } from './field.ts'
import type { Graph } from './graph.ts'
import { END, programOf, START, withProgram } from './program.ts'

/** Options of {@link defineFlow}. */
export interface FlowOptions<Input extends Schema, Output> extends ToolDescription<Input> {
  /** The body of a node: it starts again after a wait or a crash, and gets its finished calls back. */
  run(args: SchemaOutput<Input>, ctx: NodeContext): Output | Promise<Output>
}

/**
 * Defines a tool that is made of other calls, actions and waits among them.
 *
 * @example
 * const buyLater = defineFlow({
 *   name: 'buy_later',
 *   description: 'Buys in an hour.',
 *   input: z.object({ cost: z.string() }),
 *   async run({ cost }, ctx) {
 *     await ctx.sleep(3_600_000)
 *     return ctx.call('cex_place_order', { symbol: 'BTC', side: 'buy', type: 'market', cost })
 *   },
 * })
 */
export function defineFlow<const Input extends Schema, Output>(
  options: FlowOptions<Input, Output>,
): GraphTool<SchemaInput<Input>, Output> {
  requireFunctions(options, ['run'])
  const { run, ...description } = options
  const graph = oneNodeGraph(options.name, async (given, ctx) => {
    // The caller has checked them. This applies the schema's defaults, as the journal holds them as they were given.
    const checked = await validate(options.input, given)
    return run((checked.ok ? checked.value : given) as SchemaOutput<Input>, ctx)
  })
  return describeTool(description, { kind: 'graph', readOnly: false, graph, toInput: (args: unknown) => args } as const)
}

/** A graph that takes any input and gives what its one node returns. */
export function oneNodeGraph(name: string, body: (input: unknown, ctx: NodeContext) => Promise<unknown>): Graph {
  const graph = defineGraph({ name, state: { input: field<unknown>(undefined), result: field<unknown>(undefined) } })
    .node('call', async ({ input }, ctx) => ({ result: await body(input, ctx) }))
    .edge(START, 'call')
    .edge('call', END)
    .compile()
  const program = programOf(graph)
  return withProgram(graph as Graph, {
    ...program,
    builtIn: true,
    begin: (input) => program.begin({ input }),
    output: ({ result }) => result,
  })
}
