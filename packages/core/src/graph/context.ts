import type { ArgumentsOf, ResultOf } from '../tool/known-tools.ts'
import type { Schema, SchemaOutput } from '../tool/schema.ts'
import type { Action, Tool } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Graph } from './graph.ts'

/** One action of a batch. */
export interface BatchCall<Input = unknown, Output = unknown> {
  tool: Action<Input, Output>
  args: Input
  note?: string
  ask?: string
}

/** Options of `ctx.call` and `ctx.batch`. */
interface NoteOptions {
  /** Why the call is made. An approver reads it, marked as not checked. It is cut at 2,000 characters. */
  note?: string
}

/** Options of `ctx.call`. */
interface CallOptions extends NoteOptions {
  /** For an action: a reason to ask a person, even where the policy would allow it. */
  ask?: string
}

/** Options of `ctx.receive`. */
export interface ReceiveOptions {
  /** A message that does not fit is refused to its sender, or if it came early is dropped with a notice. */
  schema?: Schema
  /** How long to wait. Default: for ever. */
  timeoutMs?: number
  /** An older message is dropped, with a notice. */
  maxAgeMs?: number
}

type MessageOf<Options extends ReceiveOptions> =
  | (Options['schema'] extends Schema ? SchemaOutput<Options['schema']> : unknown)
  | ('timeoutMs' extends keyof Options ? undefined : never)

type ArgsOf<Each> = Each extends Action<infer Input> ? Input : never
type OutputOf<Each> = Each extends Action<unknown, infer Output> ? Output : never

/**
 * A node's way to the world. Each result is journaled, and handed back when an unfinished node starts again. A call
 * that has to wait does not return in this process: the run is saved, and the node is run again later.
 */
export interface NodeContext {
  /** Aborted when the run is cancelled, the node times out or its branch is no longer needed. */
  readonly signal: AbortSignal
  readonly user: string | undefined
  /** Calls a tool and gives its output. Throws a `ToolError` with a code if it fails or is denied. */
  call<Input, Output>(tool: Tool<Input, Output>, args: NoInfer<Input>, options?: CallOptions): Promise<Output>
  /** Calls one of the runtime's tools by name. Those in `KnownTools` are typed. */
  call<Name extends string>(tool: Name, ...rest: ArgumentsOf<Name, [options?: CallOptions]>): Promise<ResultOf<Name>>
  /**
   * Runs actions in order under one approval, and gives a result for each. It is not atomic: after one that does not
   * succeed, the rest are denied with `BATCH_STOPPED` and the earlier ones stand. At most 100.
   */
  batch<const Tools extends readonly Action[]>(
    calls: { [Index in keyof Tools]: { tool: Tools[Index]; args: ArgsOf<Tools[Index]> } },
    options?: NoteOptions,
  ): Promise<{ [Index in keyof Tools]: FinalResult<OutputOf<Tools[Index]>> }>
  /**
   * Runs a child graph or agent and gives its output. Its requests, actions and usage belong to this run. An agent sees
   * the run's thread, with other agents' words told as theirs. `'all'` shows it word for word, and `'none'` not at all.
   */
  run<Input, Output>(
    graph: Graph<Input, Output>,
    input: NoInfer<Input>,
    options?: { thread?: 'all' | 'none' },
  ): Promise<Output>
  /** Runs any other side effect and saves its result. Cut off in flight, it runs again. */
  step<Output>(name: string, effect: (ctx: { signal: AbortSignal }) => Output | Promise<Output>): Promise<Output>
  /** Asks a person. Without a schema the answer is text. */
  ask(question: string): Promise<string>
  ask<const S extends Schema>(question: string, options: { schema: S }): Promise<SchemaOutput<S>>
  /** Takes the oldest message of a name that `runtime.send` left for this run, or waits for one. Undefined on a timeout. */
  receive<const Options extends ReceiveOptions = Pick<ReceiveOptions, 'schema'>>(
    name: string,
    options?: Options,
  ): Promise<MessageOf<Options>>
  /** Waits, without holding a process. After a crash it ends at its original time. */
  sleep(ms: number): Promise<void>
  sleepUntil(date: Date | string | number): Promise<void>
  /** The time, which is the same when the node is run again. */
  now(): Promise<Date>
  /** Adds a `data.emitted` event to the run, once. */
  emit(data: unknown): void
}
