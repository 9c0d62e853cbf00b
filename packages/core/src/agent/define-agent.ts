import { taskOf } from '../engine/node-context.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { defineGraph } from '../graph/define-graph.ts'
import { field } from '../graph/field.ts'
import type { Graph } from '../graph/graph.ts'
import { END, programOf, START, withProgram } from '../graph/program.ts'
import type { Model } from '../model/model.ts'
import { withRetry } from '../model/with-retry.ts'
import type { Schema, SchemaInput, SchemaOutput } from '../tool/schema.ts'
import { toRegistry } from '../tool/search/create-registry.ts'
import type { Tools } from '../tool/search/registry.ts'
import { type AgentDefinition, withDefinition } from './agent.ts'
import { askModel } from './ask-model.ts'
import { noPrice } from './budget.ts'
import { handoffsOf, teamOf, toolsOfTeam, transferTool } from './handoffs.ts'
import { type Instructions, writeInstructions } from './instructions.ts'
import { type AgentLimits, checkLimits } from './limits.ts'
import { readAnswer } from './read-answer.ts'
import { runCalls } from './run-calls.ts'
import { checkSkills, listSkills, type Skill, skillTool } from './skills.ts'
import { definitionOfSpeaker, speakerOf } from './speaker.ts'
import { createToolbox, type ToolSearchOptions } from './toolbox.ts'

/** Options of {@link defineAgent}. */
export interface AgentOptions<
  Output extends Schema | undefined = undefined,
  Input extends Schema | undefined = undefined,
> {
  name: string
  version?: string | number
  /** Tells another agent when to call this one, or to hand over to it. */
  description?: string
  /** It is retried by default. Pass `withRetry(model, options)` to choose how. */
  model: Model
  /** Text, or a function that is called once a run and journaled. Text that differs by run defeats the prompt cache. */
  instructions?: Instructions
  /** Tools and toolkits, or a registry, which stays live. */
  tools?: Tools
  /** The agents that the model may hand the conversation to. The one that takes it gives the answer. */
  handoffs?: readonly Graph[]
  /** From `loadSkills`. */
  skills?: readonly Skill[]
  /** Checks a run's input. Without it the input is text or any object. The model sees an object as JSON. */
  input?: Input
  /** The answer is then a value of this schema, not text. A misfit goes back to the model, at most twice. */
  output?: Output
  limits?: AgentLimits
  /** With many tools, the model gets a search tool and the few that fit the question. `false` always shows all. */
  toolSearch?: ToolSearchOptions | false
}

type AnyAgentOptions = AgentOptions<Schema | undefined, Schema | undefined>

const OPTIONS: (keyof AgentOptions)[] = [
  'name',
  'version',
  'description',
  'model',
  'instructions',
  'tools',
  'handoffs',
  'skills',
  'input',
  'output',
  'limits',
  'toolSearch',
]

/**
 * Defines an agent: a graph that goes from the model to its tools and back until the model answers.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model, tools: [cexToolkit()], limits: { usd: '0.50' } })
 */
export function defineAgent<
  const Output extends Schema | undefined = undefined,
  const Input extends Schema | undefined = undefined,
>(
  options: AgentOptions<Output, Input>,
): Graph<
  Input extends Schema ? SchemaInput<Input> : string | object,
  Output extends Schema ? SchemaOutput<Output> : string
> {
  const { name, description, input, output } = options
  const definition = toDefinition(options)
  const tools = toolsOfTeam(definition.tools.registry, teamOf(definition))
  const graph = machineOf(definition, options)
  const program = programOf(graph)
  const face: Graph<never, never> = {
    kind: 'agent',
    name,
    version: graph.version,
    description,
    input: input ?? { type: 'string' },
    tools,
  }
  return withProgram(withDefinition(face, definition), {
    ...program,
    builtIn: true,
    validates: input !== undefined,
    begin(given) {
      // A list of handoffs can have grown into a ring since it was checked.
      teamOf(definition)
      if (input || isQuestion(given)) return program.begin({})
      throw new CapstanError(
        'INVALID_INPUT',
        `The input of the agent "${name}" must be text or an object, and not empty.`,
      )
    },
    output: ({ answer }, lastReply) => (output ? answer : lastReply),
  })
}

function isQuestion(input: unknown): boolean {
  if (typeof input === 'string') return input.trim() !== ''
  return typeof input === 'object' && input !== null && Object.keys(input).length > 0
}

function toDefinition(options: AnyAgentOptions): AgentDefinition {
  const { name, model, instructions, output, limits = {}, handoffs = [], skills = [], toolSearch = {} } = options
  checkOptions(options, OPTIONS, { of: `the agent "${name}"`, code: 'INVALID_GRAPH' })
  if (typeof model?.generate !== 'function') {
    throw new CapstanError('INVALID_GRAPH', `The agent "${name}" needs a model.`, {
      hint: 'Pass one, such as openai().',
    })
  }
  if (!['undefined', 'string', 'function'].includes(typeof instructions)) {
    throw new CapstanError('INVALID_GRAPH', `The instructions of the agent "${name}" must be text or a function.`)
  }
  checkLimits(name, limits)
  if (limits.usd !== undefined && !model.cost) throw noPrice(name, model)
  checkSkills(name, skills)
  const forSkills = skills.length > 0 ? [skillTool(skills)] : []
  const builtIn = () => [...forSkills, ...handoffsOf({ name, handoffs }).map(({ transfer }) => transfer)]
  return {
    name,
    model: withRetry(model),
    instructions,
    skillList: listSkills(skills),
    tools: createToolbox(toRegistry(options.tools), { toolSearch, builtIn, contextTokens: model.contextTokens }),
    output,
    limits,
    handoffs,
    transfer: transferTool(name, options.description),
  }
}

/** Messages are derived from the journal, so the machine's state holds only where to go, who speaks, and a typed answer. */
function machineOf(first: AgentDefinition, { name, version, description }: AnyAgentOptions): Graph {
  const state = {
    next: field<'tools' | 'model' | typeof END>(END),
    answer: field<unknown>(undefined),
    speaker: field<string | undefined>(undefined),
    written: field<string | undefined>(undefined),
  }
  return defineGraph({ name, version, description, state, limits: { steps: Infinity } })
    .node('model', async (speaking, ctx) => {
      const task = taskOf(ctx)
      const { name, instructions } = definitionOfSpeaker(first, speaking)
      const mustWrite = typeof instructions === 'function' && speaking.written === undefined
      const wrote = mustWrite ? { written: await writeInstructions(ctx, name, instructions) } : undefined
      const agent = speakerOf(task.frame, first, wrote ? { ...speaking, ...wrote } : speaking)
      const reply = await askModel(task, agent)
      const update = reply.calls.length > 0 ? { next: 'tools' as const } : await readAnswer(task, agent, reply)
      return wrote ? { ...update, ...wrote } : update
    })
    .node('tools', (speaking, ctx) => runCalls(taskOf(ctx), speakerOf(taskOf(ctx).frame, first, speaking)))
    .edge(START, 'model')
    .route('model', ['tools', 'model', END], ({ next }) => next)
    .edge('tools', 'model')
    .compile()
}
