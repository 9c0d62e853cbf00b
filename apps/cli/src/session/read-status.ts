import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import type { Freeze, Mode, Status } from '@capstan/core'
import type { Session } from './session.ts'

/** How a project stands, with what only the command knows. */
export interface Report extends Status {
  project?: string
  mode: Mode
  freezes: Freeze[]
  /** `isGone` marks a project that was known by a folder that is no longer there. */
  elsewhere: (Status['elsewhere'][number] & { isGone: boolean })[]
}

/** Reads the status of a session that was opened `asWorker`. It starts an MCP server only for a call that waits on one. */
export async function readStatus({ runtime, store, settings, toolbox }: Session): Promise<Report> {
  const { project, mode, flags } = settings
  const { user } = flags
  const unfinished = await store.listRuns({ user, status: ['running', 'waiting'] })
  // A bracket's graph comes with its toolkit.
  if (unfinished.length > 0) await toolbox.loadVenues()
  for (const graph of new Set(unfinished.map((row) => row.graph))) {
    if (graph.startsWith('call:')) await toolbox.find(graph.slice('call:'.length))
  }
  const status = await runtime.status({ user })
  const freezes = await runtime.freezes({ user })
  const elsewhere = status.elsewhere.map((each) => ({
    ...each,
    isGone: isAbsolute(each.project) && !existsSync(each.project),
  }))
  const isFrozen = freezes.some(({ modes }) => modes.includes(mode))
  const needsPerson = status.needsPerson || isFrozen || elsewhere.some(({ isGone }) => isGone)
  return { project, mode, ...status, needsPerson, freezes, elsewhere }
}
