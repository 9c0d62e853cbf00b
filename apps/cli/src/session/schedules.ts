import { type Graph, type Schedule, suggest, toErrorInfo, toJsonSchema, validate } from '@capstan/core'
import { invalidConfig } from '../config/invalid-config.ts'
import { typedInput } from '../config/schedule-input.ts'
import type { Settings } from '../config/settings.ts'

/** The schedules of `capstan.yaml`. A wrong graph or input is refused now, and not at three in the morning. */
export async function configuredSchedules({ config, where }: Settings, graphs: readonly Graph[]): Promise<Schedule[]> {
  const schedules: Schedule[] = []
  for (const [at, schedule] of (config.schedules ?? []).entries()) {
    const refusal = (key: string, problem: string, hint?: string): Error =>
      invalidConfig(where(`schedules.${at}.${key}`), `the schedule "${schedule.name}" ${problem}`, hint)
    const graph = graphs.findLast(({ name }) => name === schedule.graph)
    if (!graph) {
      const names = graphs.map(({ name }) => name)
      const hint = `${suggest(schedule.graph, names)} Give a graph's name, and list its file under "graphs".`
      throw refusal('graph', `has no graph "${schedule.graph}".`, hint.trim())
    }
    const input = await checkedInput(graph, schedule.input).catch((error: unknown) => {
      throw refusal('input', `has an input that does not fit "${graph.name}". ${toErrorInfo(error).message}`)
    })
    schedules.push({ ...schedule, graph: graph.name, input })
  }
  return schedules
}

async function checkedInput(graph: Graph, written: unknown): Promise<Schedule['input']> {
  const input = typedInput(written, toJsonSchema(graph.input)) ?? {}
  const checked = await validate(graph.input, input)
  if (!checked.ok) throw new Error(checked.message)
  return input as Schedule['input']
}
