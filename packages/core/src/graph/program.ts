import { CapstanError, type ErrorInfo } from '../errors/capstan-error.ts'
import type { NodeContext } from './context.ts'
import type { Fields } from './field.ts'
import type { Graph } from './graph.ts'
import type { Migration } from './migration.ts'
import type { Values } from './values.ts'

/**
 * Where every run of a graph begins.
 *
 * @example
 * defineGraph({ name: 'once', state: {} }).node('work', () => {}).edge(START, 'work')
 */
export const START = '__start__'
/**
 * Where a run ends.
 *
 * @example
 * defineGraph({ name: 'once', state: {} }).node('work', () => {}).edge('work', END)
 */
export const END = '__end__'

/** How a node that throws is tried again. The results of its actions are kept. */
export interface RetryOptions {
  /** In all, the first included. It may be `Infinity`. */
  attempts: number
  /** The wait before the second attempt. It doubles each time, up to `maxDelayMs`. Default 200. */
  delayMs?: number
  /** Default 30 seconds. */
  maxDelayMs?: number
  /** Which errors to retry. Default: all. */
  when?(error: ErrorInfo): boolean
}

/** Options of any node. */
export interface NodeOptions {
  /** Fails an attempt with `NODE_TIMEOUT`. Time does not count while the run is saved or an action is in flight. */
  timeoutMs?: number
  retry?: RetryOptions
}

/** A branch that failed. */
export interface BranchFailure {
  branch: string | number
  error: ErrorInfo
}

export type Body = (input: never, ctx: NodeContext) => unknown

export type NodeDefinition = NodeOptions & { name: string; collect?(failures: BranchFailure[]): unknown } & (
    | { kind: 'node'; body: Body }
    | { kind: 'parallel'; branches: Record<string, Body>; join?: 'all' | 'any' | number }
    | { kind: 'map'; items(values: never): Iterable<unknown>; body: Body; concurrency?: number }
  )

export type Link = { from: string } & (
  | { kind: 'edge'; to: string }
  | { kind: 'route'; targets: readonly string[]; choose(values: never): string }
  | { kind: 'error'; to: string; update?(error: ErrorInfo, values: never): unknown }
)

/** A graph's machine as plain XState config. Its events are `next`, `to:<node>` and `error`. */
export interface MachineConfig {
  id: string
  initial: string
  states: Record<
    string,
    {
      type?: 'final'
      meta?: { kind: 'node' | 'parallel' | 'map'; branches?: string[] }
      on?: Record<string, { target: string }>
    }
  >
}

/** What the engine needs to run a graph. */
export interface Program {
  fields: Fields
  nodes: ReadonlyMap<string, NodeDefinition>
  config: MachineConfig
  maxSteps: number | undefined
  /** By the version that each starts from. */
  migrate?: Record<string, Migration>
  /** Whether the graph's `input` schema is the user's own, and so has to be checked. */
  validates: boolean
  /** Its nodes do nothing outside `ctx`, so a step needs no commit of its own. Its state is not the user's. */
  builtIn?: boolean
  /** The state that a run starts from. Throws `INVALID_INPUT`. */
  begin(input: unknown): Values
  /** The node that follows one that completed. */
  next(from: string, values: Values): string
  /** The node that follows one that failed, with the update that records the error. */
  rescue(from: string, error: ErrorInfo, values: Values): { to: string; update: unknown } | undefined
  output(values: Values, lastReply: string | undefined): unknown
}

const slot = Symbol.for('capstan.program')

/** Attaches a program to a graph's public face. */
export function withProgram<Input, Output>(graph: Graph<Input, Output>, program: Program): Graph<Input, Output> {
  return { ...graph, [slot]: program } as Graph<Input, Output>
}

export function programOf(graph: Graph): Program {
  const program = (graph as { [slot]?: Program } | undefined)?.[slot]
  if (program) return program
  throw new CapstanError('INVALID_GRAPH', 'This is not a compiled graph or an agent.', {
    hint: 'End the definition with .compile().',
  })
}
