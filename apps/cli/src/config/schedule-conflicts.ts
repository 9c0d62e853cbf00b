import { CapstanError, createRuntime, defineGraph, END, START } from '@capstan/core'
import type { Config } from './schema.ts'

/** The schedules whose name, cron line or zone the runtime would refuse. Their graphs are checked when the files are loaded. */
export function* scheduleConflictsIn({ schedules = [] }: Config): Generator<{ path: string[]; problem: string }> {
  const graph = defineGraph({ name: 'any', state: {} })
    .node('any', () => {})
    .edge(START, 'any')
    .edge('any', END)
    .compile()
  const taken = new Set<string>()
  for (const [at, { name, user, cron, timeZone }] of schedules.entries()) {
    const path = ['schedules', String(at)]
    const identity = JSON.stringify([name, user])
    if (taken.has(identity)) yield { path: [...path, 'name'], problem: `"${name}" is given twice. Rename one.` }
    taken.add(identity)
    // Each trial adds one setting to the last, so that the line is known.
    const trials = { name: { cron: '@daily' }, cron: { cron }, timeZone: { cron, timeZone }, user: { cron, user } }
    for (const [key, trial] of Object.entries(trials)) {
      try {
        createRuntime({ schedules: [{ name, graph, ...trial }] })
      } catch (error) {
        if (!(error instanceof CapstanError)) throw error
        yield { path: [...path, key], problem: error.message }
      }
    }
  }
}
