import { existsSync } from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'
import type { Run, Store } from '@capstan/core'
import { isUrl } from '../config/location.ts'
import type { Settings } from '../config/settings.ts'

interface Remembered {
  graph: string
  version: string
  path: string
  /** Empty for the unnamed project, and absent in what was stored before there were projects. */
  project?: string
}

type Versioned = Pick<Run, 'graph' | 'version'>

// A path means something only on the machine that wrote it.
const journal = (): string => `cli/graph-files/${hostname()}`

/** Others can write to a shared database, so it is never asked which code to run. */
async function read(store: Store, settings: Settings): Promise<Remembered[]> {
  return isUrl(settings.store) ? [] : (await store.read(journal())).entries.map((entry) => JSON.parse(entry))
}

/** Notes which file a graph was run from, so that `answer`, `approve` and `worker` need not be told. */
export async function rememberFile(store: Store, settings: Settings, file: Omit<Remembered, 'project'>): Promise<void> {
  const { project = '' } = settings
  const last = (await read(store, settings)).findLast((entry) => isOf(entry, file) && entry.project === project)
  if (isUrl(settings.store) || last?.path === file.path) return
  await store.commit({ appends: [{ journal: journal(), entries: [JSON.stringify({ ...file, project })] }] })
}

/** The files that this project last ran the graphs of these runs from, or else holds, where they still exist. */
export async function rememberedFiles(store: Store, settings: Settings, runs: readonly Versioned[]): Promise<string[]> {
  const { project = '' } = settings
  const entries = (await read(store, settings)).filter(({ path }) => existsSync(path))
  const own = entries.filter((entry) => entry.project === project)
  const held = entries.filter(({ path }) => holds(settings.folder, path))
  const known = [...held, ...own]
  // A run that has been migrated has a version that its file had not yet when it was run.
  const fileOf = (run: Versioned): Remembered | undefined =>
    known.findLast((entry) => isOf(entry, run)) ?? known.findLast(({ graph }) => graph === run.graph)
  const paths = runs.flatMap((run) => fileOf(run)?.path ?? [])
  return [...new Set(paths)]
}

/** The remembered files of the runs that have not ended. */
export async function unfinishedFiles(store: Store, settings: Settings): Promise<string[]> {
  if ((await read(store, settings)).length === 0) return []
  const { user } = settings.flags
  return rememberedFiles(store, settings, await store.listRuns({ user, status: ['running', 'waiting'] }))
}

const isOf = (entry: Versioned, run: Versioned): boolean => entry.graph === run.graph && entry.version === run.version

/** Whether a file lies in the project's folder, and in no other project's inside it. */
function holds(folder: string, path: string): boolean {
  const above = dirname(path)
  if (above === folder) return true
  const isProject = ['capstan.yaml', 'capstan.yml'].some((name) => existsSync(join(above, name)))
  return !isProject && above !== path && holds(folder, above)
}
