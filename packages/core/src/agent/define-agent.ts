import { taskOf } from '../engine/node-context.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { defineGraph } from '../graph/define-graph.ts'
import { field } from '../graph/field.ts'
import type { Graph } from '../graph/graph.ts'
import { END, programOf, START, withProgram } from '../graph/program.ts'
import type { Model } from '../model/model.ts'
import { withRetry } from '../model/with-retry.ts'
import { toRegistry } from '../registry/create-registry.ts'
import type { Tools } from '../registry/registry.ts'
import type { Schema, SchemaOutput } from '../tool/schema.ts'
import type { Agent } from './agent.ts'
import { askModel } from './ask-model.ts'
import { type AgentLimits, resolveLimits } from './limits.ts'
import { readAnswer } from './read-answer.ts'
import { runCalls } from './run-calls.ts'
import { createToolbox, type ToolSearchOptions } from './toolbox.ts'

/** Options of {@link defineAgent}. */
export interface AgentOptions<Output extends Schema | undefined = undefined> {
  name: string
  version?: string | number
  description?: string
  /** It is retried by default. Pass `withRetry(model, options)` to choose how. */
  model: Model
  instructions?: string
  tools?: Tools
  /** The answer is then a value of this schema, not text. */
  output?: Output
  limits?: AgentLimits
  /** With many tools, the model gets a search tool and the few that fit the question. `false` always shows all. */
  toolSearch?: ToolSearchOptions | false
}

/** Defines an agent: a graph that goes from the model to its tools and back until the model answers. */
export function defineAgent<const Output extends Schema | undefined = undefined>(
  options: AgentOptions<Output>,
): Graph<string, Output extends Schema ? SchemaOutput<Output> : string> {
  const { name, version, description, instructions, output, limits } = options
  if (typeof options.model?.generate !== 'function') {
    throw new CapstanError('INVALID_GRAPH', `The agent "${name}" needs a model.`, {
      hint: 'Pass one, such as openai().',
    })
  }
  const tools = toRegistry(options.tools)
  const agent: Agent = {
    name,
    model: withRetry(options.model),
    instructions,
    tools: createToolbox(tools, options.toolSearch ?? {}, options.model.contextTokens),
    output,
    limits: resolveLimits(name, limits),
  }

  // Messages are derived from the journal, so the machine's state holds only where to go and a typed answer.
  const state = { next: field<'tools' | 'model' | typeof END>(END), answer: field<unknown>(undefined) }
  const graph = defineGraph({ name, version, description, state, limits: { steps: Infinity } })
    .node('model', async (_, ctx) => {
      const task = taskOf(ctx)
      const reply = await askModel(task, agent)
      return reply.calls.length > 0 ? { next: 'tools' as const } : readAnswer(task, agent, reply)
    })
    .node('tools', (_, ctx) => runCalls(taskOf(ctx), agent))
    .edge(START, 'model')
    .route('model', ['tools', 'model', END], ({ next }) => next)
    .edge('tools', 'model')
    .compile()

  const program = programOf(graph)
  return withProgram(
    { kind: 'agent', name, version: graph.version, description, input: { type: 'string' }, tools },
    {
      ...program,
      builtIn: true,
      begin(input) {
        if (typeof input === 'string' && input.trim() !== '') return program.begin({})
        throw new CapstanError('INVALID_INPUT', `The input of the agent "${name}" must be text, and not empty.`)
      },
      output: ({ answer }, lastReply) => (output ? answer : lastReply),
    },
  )
}
