import { createMachine, transition } from 'xstate'
import { CapstanError } from '../errors/capstan-error.ts'
import type { Schema } from '../tool/schema.ts'
import { checkGraph, checkGraphOptions } from './check.ts'
import type { Fields } from './field.ts'
import type { Graph } from './graph.ts'
import type { Migration } from './migration.ts'
import {
  END,
  type Link,
  type MachineConfig,
  type NodeDefinition,
  type RetryOptions,
  START,
  withProgram,
} from './program.ts'
import { initialValues } from './values.ts'

/** Options of `defineGraph`. */
export interface GraphOptions<F extends Fields = Fields> {
  name: string
  /** Recorded with each run. Change it when unfinished runs could not go on under the new code. Default "1". */
  version?: string | number
  description?: string
  state: F
  /** Checks a run's input, and describes it when the graph is a tool. By default only the keys are checked. */
  input?: Schema
  /** `steps` caps the nodes that one run visits. Without it, a run may visit 25,000 between two waits. */
  limits?: { steps?: number }
  /** The `retry` of every node that has none of its own. It retries passing faults only, such as an outage. */
  retry?: RetryOptions
  /** For each earlier version, how its unfinished runs become runs of the next. */
  migrate?: Record<string | number, Migration>
}

export function compile(options: GraphOptions, nodes: readonly NodeDefinition[], links: readonly Link[]): Graph {
  const { name, state: fields, description, limits } = options
  if (typeof name !== 'string' || name === '' || Object.values(fields ?? [0]).some((f) => f?.required === undefined)) {
    throw new CapstanError('INVALID_GRAPH', 'A graph needs a name, and a state whose values are made by field().')
  }
  checkGraphOptions(options)
  checkGraph(name, nodes, links)
  const retry = options.retry && passingOnly(options.retry)
  const config = machineConfig(name, nodes, links)
  const follow = stepper(config)
  const routes = new Map(links.flatMap((link) => (link.kind === 'route' ? [[link.from, link] as const] : [])))
  const rescues = new Map(links.flatMap((link) => (link.kind === 'error' ? [[link.from, link] as const] : [])))
  // The machine has no context, so where it says that a choice leads holds for good, and is remembered.
  const exits = new Map(
    Object.keys(config.states).map((from) => [from, { route: routes.get(from), known: new Map<unknown, string>() }]),
  )
  const input = options.input ?? {
    type: 'object',
    properties: Object.fromEntries(Object.keys(fields).map((key) => [key, {}])),
    required: Object.keys(fields).filter((key) => fields[key]?.required),
  }

  return withProgram(
    { kind: 'graph', name, version: String(options.version ?? 1), description, input, tools: undefined },
    {
      fields,
      nodes: new Map(nodes.map((node) => [node.name, { ...node, retry: node.retry ?? retry }])),
      config,
      maxSteps: limits?.steps,
      migrate: options.migrate,
      validates: options.input !== undefined,
      begin: (given) => initialValues(fields, given, name),
      output: (values) => values,
      next(from, values) {
        const { route, known } = exits.get(from) ?? {}
        const choice = route && String(route.choose(values as never))
        const seen = known?.get(choice)
        if (seen !== undefined) return seen
        const to = follow(from, route ? `to:${choice}` : 'next')
        if (to !== undefined) {
          known?.set(choice, to)
          return to
        }
        throw new CapstanError('INVALID_ROUTE', `The route from "${from}" chose "${choice}".`, {
          hint: `It must return one of: ${route?.targets.join(', ')}.`,
        })
      },
      rescue(from, error, values) {
        const to = follow(from, 'error')
        return to === undefined ? undefined : { to, update: rescues.get(from)?.update?.(error, values as never) }
      },
    },
  )
}

const passingOnly = (retry: RetryOptions): RetryOptions => ({
  ...retry,
  when: (error) => error.retryable === true && retry.when?.(error) !== false,
})

function machineConfig(id: string, nodes: readonly NodeDefinition[], links: readonly Link[]): MachineConfig {
  const states: MachineConfig['states'] = { [START]: { on: {} } }
  for (const node of nodes) {
    const branches = node.kind === 'parallel' ? { branches: Object.keys(node.branches) } : {}
    states[node.name] = { meta: { kind: node.kind, ...branches }, on: {} }
  }
  states[END] = { type: 'final' }
  for (const link of links) {
    const on = states[link.from]?.on ?? {}
    if (link.kind === 'route') for (const target of link.targets) on[`to:${target}`] = { target }
    else on[link.kind === 'edge' ? 'next' : 'error'] = { target: link.to }
  }
  return { id, initial: START, states }
}

/** Asks the machine where an event leads. */
function stepper(config: MachineConfig): (from: string, event: string) => string | undefined {
  const machine = createMachine({ initial: config.initial, states: config.states })
  return (from, type) => {
    const snapshot = machine.resolveState({ value: from, context: {} })
    if (!machine.states[from]?.transitions.has(type)) return undefined
    return transition(machine, snapshot, { type })[0].value as string
  }
}
