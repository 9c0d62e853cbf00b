import type { ErrorInfo } from '../errors/capstan-error.ts'
import { compile, type GraphOptions } from './compile.ts'
import type { NodeContext } from './context.ts'
import type { Fields, InputOf, StateOf } from './field.ts'
import type { Graph } from './graph.ts'
import type { BranchFailure, END, Link, NodeDefinition, NodeOptions, START } from './program.ts'

// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement gives void.
type Update<State> = Partial<State> | void
type Work<Input, Result> = (input: Input, ctx: NodeContext) => Result | Promise<Result>
type KeysOf<Union> = Union extends object ? keyof Union : never
type ResultOf<Fn> = Fn extends (...args: never[]) => infer Result ? Awaited<Result> : never

/** TypeScript lets a callback return extra keys, so they are refused here. */
type NoUnknownKey<Result, State> = [Exclude<KeysOf<Result>, keyof State>] extends [never]
  ? unknown
  : { keyNotInState: Exclude<KeysOf<Result>, keyof State> }

/** Options of a node with branches. */
export interface BranchOptions<State> extends NodeOptions {
  /** Lets the other branches go on when one fails, and turns the failures into a last update. Default: the node fails. */
  collect?(failures: BranchFailure[]): Update<State>
}

/** A graph under construction. Each method returns a new builder. Define a node before the edges that name it. */
export interface GraphBuilder<Input, State, Node extends string = never> {
  /** Adds a node. It returns an update of the state, or nothing. The state it is given is frozen. */
  node<const Name extends string, Result extends Update<State>>(
    name: Name,
    body: Work<Readonly<State>, Result> & NoUnknownKey<Result, State>,
    options?: NodeOptions,
  ): GraphBuilder<Input, State, Node | Name>
  /** Adds a node whose branches run at once. `join` is how many must succeed (default all); the rest are stopped. */
  parallel<const Name extends string, Branches extends Record<string, Work<Readonly<State>, Update<State>>>>(
    name: Name,
    branches: Branches & NoUnknownKey<ResultOf<Branches[keyof Branches]>, State>,
    options?: BranchOptions<State> & { join?: 'all' | 'any' | number },
  ): GraphBuilder<Input, State, Node | Name>
  /**
   * Adds a node with a branch for each item, at most `concurrency` at once (default all). `items` must be pure. A
   * branch that waits for a person keeps its place. At most 100,000 items.
   */
  map<const Name extends string, Item, Result extends Update<State>>(
    name: Name,
    items: (state: Readonly<State>) => Iterable<Item>,
    body: Work<Item, Result> & NoUnknownKey<Result, State>,
    options?: BranchOptions<State> & { concurrency?: number },
  ): GraphBuilder<Input, State, Node | Name>
  /** After `from`, goes to `to`. */
  edge(from: Node | typeof START, to: Node | typeof END): GraphBuilder<Input, State, Node>
  /** After `from`, goes to the one of `targets` that `choose` returns. */
  route<const Target extends Node | typeof END>(
    from: Node | typeof START,
    targets: readonly Target[],
    choose: (state: Readonly<State>) => NoInfer<Target>,
  ): GraphBuilder<Input, State, Node>
  /** When `from` fails, after its retries, goes to `to`. `update` puts the error into the state. */
  onError(
    from: Node,
    to: Node | typeof END,
    update?: (error: ErrorInfo, state: Readonly<State>) => Update<State>,
  ): GraphBuilder<Input, State, Node>
  /** Checks the graph and builds its machine. Throws `INVALID_GRAPH`, naming the fault. */
  compile(): Graph<Input, State>
}

/**
 * Starts a graph: a state machine of named nodes over typed state. It holds no run state, so one graph serves any
 * number of runs.
 *
 * @example
 * const greet = defineGraph({ name: 'greet', state: { name: field<string>(), text: field('') } })
 *   .node('write', ({ name }) => ({ text: `Hello, ${name}.` }))
 *   .edge(START, 'write')
 *   .edge('write', END)
 *   .compile()
 */
export function defineGraph<F extends Fields>(options: GraphOptions<F>): GraphBuilder<InputOf<F>, StateOf<F>> {
  return builder(options, [], []) as GraphBuilder<InputOf<F>, StateOf<F>>
}

function builder(graph: GraphOptions, nodes: NodeDefinition[], links: Link[]): unknown {
  type Loose = GraphBuilder<unknown, object, string>
  const add = (node: NodeDefinition): Loose => builder(graph, [...nodes, node], links) as Loose
  const link = (added: Link): Loose => builder(graph, nodes, [...links, added]) as Loose
  return {
    node: (name, body, options) => add({ ...options, kind: 'node', name, body }),
    parallel: (name, branches, options) => add({ ...options, kind: 'parallel', name, branches }),
    map: (name, items, body, options) => add({ ...options, kind: 'map', name, items, body }),
    edge: (from, to) => link({ kind: 'edge', from, to }),
    route: (from, targets, choose) => link({ kind: 'route', from, targets, choose }),
    onError: (from, to, update) => link({ kind: 'error', from, to, update }),
    compile: () => compile(graph, nodes, links) as Graph<unknown, object>,
  } satisfies Loose
}
