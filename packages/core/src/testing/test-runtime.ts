import type { Run } from '../journal/run.ts'
import { runtimeOf } from '../runtime/create-runtime.ts'
import { createHost } from '../runtime/host.ts'
import type { RuntimeOptions } from '../runtime/options.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { defineTool } from '../tool/define-tool.ts'
import { toRegistry } from '../tool/search/create-registry.ts'
import type { Tool } from '../tool/tool.ts'
import { type TestClock, testClock } from './test-clock.ts'

/** Options of {@link testRuntime}. */
export interface TestRuntimeOptions extends Omit<RuntimeOptions, 'clock' | 'dispatch'> {
  /**
   * What to give in place of running a tool, by the tool's name. Arguments are still validated. A stubbed action is a
   * plain tool: it meets no policy and asks nobody.
   */
  stubs?: Record<string, (args: never) => unknown>
  clock?: TestClock
}

/** A runtime for tests, whose time passes only when told to. */
export interface TestRuntime extends Runtime {
  readonly clock: TestClock
  /** The calls that reached a stub, in order. */
  readonly calls: readonly { tool: string; args: unknown }[]
  /** Lets time pass, waking each run and firing each schedule at its own time, and resolves to the runs that were driven, as they now stand. */
  advance(ms: number): Promise<Run[]>
}

/**
 * Creates an in-memory runtime with stubbed tools and a clock that is moved by hand. A node's short retry delays are
 * skipped.
 *
 * @example
 * const runtime = testRuntime({ stubs: { cex_get_price: () => ({ price: '65000' }) } })
 * await runtime.run(bot, {})
 * await runtime.advance(7 * 24 * 3_600_000)
 * console.log(runtime.calls)
 */
export function testRuntime({ stubs = {}, clock = testClock(), ...options }: TestRuntimeOptions = {}): TestRuntime {
  const calls: { tool: string; args: unknown }[] = []
  const stubbed = new WeakMap<Tool, Tool>()

  function stub(tool: Tool): Tool {
    const { name, description, input, readOnly } = tool
    const answer = Object.hasOwn(stubs, name) ? stubs[name] : undefined
    if (!answer) return tool
    const execute = (args: unknown): unknown => {
      calls.push({ tool: name, args })
      return answer(args as never)
    }
    if (!stubbed.has(tool)) stubbed.set(tool, defineTool({ name, description, input, readOnly, execute }))
    return stubbed.get(tool) as Tool
  }

  // A graph may call a tool by name, so a stub for a tool that the test does not have becomes that tool.
  const given = toRegistry(options.tools)
  const known = [given, ...(options.graphs ?? []).flatMap((graph) => graph.tools ?? [])]
  const input = { type: 'object', additionalProperties: true }
  const standIns = Object.entries(stubs)
    .filter(([name]) => !known.some((tools) => tools.get(name)))
    .map(([name, answer]) =>
      defineTool({ name, description: 'A stub.', input, execute: (args) => answer(args as never) }),
    )
  const host = createHost({ ...options, tools: [given, ...standIns], clock }, { stub, skipBackOff: true })
  const runtime = runtimeOf(host)

  async function advance(ms: number): Promise<Run[]> {
    const end = clock.now() + ms
    const driven = new Map<string, Run>()
    const recover = async (): Promise<void> => {
      for (const run of await runtime.recover()) driven.set(`${run.user} ${run.id}`, run)
    }
    // What is overdue already goes first, so that the waits which it begins can end within `ms`.
    if ((await host.services.store.listRuns({ dueBy: clock.now(), limit: 1 })).length > 0) await recover()
    for (;;) {
      const waiting = await host.services.store.listRuns({ status: ['waiting'], dueBy: end })
      const firings = host.timetables.map((timetable) => timetable.after(clock.now()))
      const times = [...waiting.map(({ wakeAt }) => wakeAt as number), ...firings]
      clock.advance(Math.min(end, ...times.filter((time) => time > clock.now())) - clock.now())
      await recover()
      if (clock.now() >= end) return [...driven.values()]
    }
  }

  return Object.assign(runtime, { clock, calls, advance })
}
