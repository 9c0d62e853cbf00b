import { resolve } from 'node:path'
import { type BacktestOptions, type BacktestReport, backtest } from '@capstan/backtest'
import type { Graph, Schedule, Tool } from '@capstan/core'
import { defaultsOf } from '@capstan/core/testing'
import type { Settings } from '../config/settings.ts'
import { type GraphFile, loadGraphFile, pickGraph } from '../graph-files/load-graphs.ts'
import { jsonArgument } from '../program/json-argument.ts'
import { configuredSchedules } from '../session/schedules.ts'
import { type BacktestFlags, usage } from './backtest-flags.ts'

type Input = Record<string, unknown>

/** The graph or schedule that is tried, with its input. */
export interface Subject {
  /** The graph's defaults, under the input that is known ahead. */
  values: Input
  /** Backtests it, with `more` laid over its input. */
  run(options: BacktestOptions, more?: Input): Promise<BacktestReport>
}

/** The schedule that is meant: the one named, or with no name the file's only one. */
function pickSchedule({ path, schedules }: GraphFile, name: string | undefined): Schedule | undefined {
  if (name !== undefined) return schedules.find((schedule) => schedule.name === name)
  if (schedules.length <= 1) return schedules[0]
  throw usage(
    `${path} exports several schedules.`,
    `Choose with --graph: ${schedules.map((each) => each.name).join(', ')}.`,
  )
}

/** The schedule of that name in `capstan.yaml`, if there is one. */
async function configured(
  file: GraphFile,
  name: string | undefined,
  settings: Settings,
): Promise<Schedule | undefined> {
  const schedules = settings.config.schedules?.filter((schedule) => schedule.name === name)
  const [schedule] = await configuredSchedules({ ...settings, config: { ...settings.config, schedules } }, file.graphs)
  return schedule
}

function readInput(graph: Graph, text: string | undefined): unknown {
  if (text === undefined) return undefined
  return graph.kind === 'agent' && !/^\s*\{/.test(text) ? text : jsonArgument(text, 'The input')
}

const isFields = (value: unknown): value is Input =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const overlay = (under: unknown, over: unknown): unknown =>
  isFields(under) && isFields(over) ? { ...under, ...over } : (over ?? under)
const isPure = (tool: Tool): boolean => tool.kind === 'function' && tool.pure === true

export async function loadSubject(flags: BacktestFlags, settings: Settings): Promise<Subject> {
  const file = await loadGraphFile(resolve(flags.file), settings)
  const schedule = pickSchedule(file, flags.graph) ?? (await configured(file, flags.graph, settings))
  const named = schedule ? schedule.graph : flags.graph
  const graph = typeof named === 'object' ? (named as Graph) : pickGraph(file, named)
  const given = readInput(graph, flags.input)
  const tools = file.tools.filter(isPure)
  const own = typeof schedule?.input === 'function' ? undefined : schedule?.input
  const known = overlay(own, given)

  return {
    values: { ...defaultsOf(graph), ...(isFields(known) && known) },
    run(options, more) {
      const changes = overlay(given, more)
      if (!schedule) return backtest(graph, changes ?? {}, { ...options, tools })
      const { input: base = {} } = schedule
      const input: Schedule['input'] = async (firing) =>
        overlay(typeof base === 'function' ? await base(firing) : base, changes)
      return backtest({ ...schedule, graph, input }, { ...options, tools })
    },
  }
}
