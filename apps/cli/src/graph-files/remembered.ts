import { existsSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Run, Store } from '@capstan/core'
import { isUrl } from '../config/location.ts'
import type { Settings } from '../config/settings.ts'

interface Remembered {
  graph: string
  version: string
  path: string
}

// A path means something only on the machine that wrote it.
const journal = (): string => `cli/graph-files/${hostname()}`

async function read(store: Store): Promise<Remembered[]> {
  return (await store.read(journal())).entries.map((entry) => JSON.parse(entry))
}

/** Notes which file a graph was run from, so that `answer`, `approve` and `worker` need not be told. */
export async function rememberFile(store: Store, entry: Remembered): Promise<void> {
  const [known] = await rememberedFiles(store, [entry])
  if (known !== entry.path) await store.commit({ appends: [{ journal: journal(), entries: [JSON.stringify(entry)] }] })
}

/** The files that the graphs of these runs were last run from, where they still exist. */
export async function rememberedFiles(
  store: Store,
  runs: readonly Pick<Run, 'graph' | 'version'>[],
): Promise<string[]> {
  const entries = await read(store)
  const paths = runs.map(
    (run) => entries.findLast(({ graph, version }) => graph === run.graph && version === run.version)?.path,
  )
  return [...new Set(paths)].filter((path): path is string => path !== undefined && existsSync(path))
}

/** The remembered files of the runs that have not ended. */
export async function unfinishedFiles(store: Store, settings: Settings): Promise<string[]> {
  if (isUrl(settings.store) || (await read(store)).length === 0) return []
  return rememberedFiles(store, await store.listRuns({ status: ['running', 'waiting'] }))
}
