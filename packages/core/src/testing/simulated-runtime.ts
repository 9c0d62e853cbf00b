import { runtimeOf } from '../runtime/create-runtime.ts'
import { createHost } from '../runtime/host.ts'
import type { RuntimeOptions } from '../runtime/options.ts'
import type { Runtime } from '../runtime/runtime.ts'
import { fire } from '../runtime/schedule/fire.ts'
import { timetablesOf } from '../runtime/schedule/list-schedules.ts'
import { createUpkeep } from '../runtime/worker/upkeep.ts'
import type { Services, Simulation } from '../task/services.ts'
import type { Tool } from '../tool/tool.ts'

interface SimulationOptions extends RuntimeOptions, Omit<Simulation, 'nextKey'> {
  /** What to run in place of a tool, wherever one is called or looked up. Given its own result, it returns that. */
  resolveTool(tool: Tool): Tool
  /** What a name means that none of its tools has. */
  unknownTool(name: string): Tool | undefined
}

/** A runtime whose owner does the worker's job, one step at a time. A run is named by its row's key. */
export interface SimulatedRuntime extends Runtime {
  /** Drives a run until it ends or waits. */
  advance(key: string): Promise<unknown>
  isDriving(key: string): boolean
  watchRisk(): Promise<void>
  /** When a schedule is next due, in epoch milliseconds. */
  nextFiring(): number
  /** Journals the firings that are due. */
  fire(): Promise<void>
}

/**
 * The runtime behind `@capstan/backtest`. Its clock is the caller's, but timeouts on real work use real time.
 *
 * @internal
 */
export function simulatedRuntime({
  resolveTool,
  unknownTool,
  resolveModel,
  skipTo,
  ...options
}: SimulationOptions): SimulatedRuntime {
  const host = createHost(options, { stub: resolveTool, skipBackOff: true })
  const { services, supervisor } = host
  const { findTool, listTools } = services
  let keys = 0
  const nextKey = (): string => `${++keys}`.padStart(16, '0').repeat(2)
  Object.assign(services, {
    simulation: { resolveModel, skipTo, nextKey },
    hasWorker: async () => true,
    listTools: () => listTools().map(resolveTool),
    findTool(...query) {
      const tool = findTool(...query)
      return tool ? resolveTool(tool) : unknownTool(query[0])
    },
  } satisfies Partial<Services>)
  const upkeep = createUpkeep(host, undefined)
  const timetables = timetablesOf(host, undefined)
  const firings = timetables.map((timetable) => timetable.after(timetable.since))

  return Object.assign(runtimeOf(host), {
    advance: (key: string) => supervisor.advance(key),
    isDriving: supervisor.isActive,
    watchRisk: () => upkeep.watchRisk(services.onError),
    nextFiring: () => Math.min(...firings),
    async fire() {
      for (const [index, timetable] of timetables.entries()) firings[index] = (await fire(host, timetable)).nextAt
    },
  })
}
