import { Console } from 'node:console'
import {
  createRuntime,
  type Runtime,
  type RuntimeOptions,
  redact,
  type Store,
  toErrorInfo,
  toJson,
} from '@capstan/core'
import type { TelegramBot } from '@capstan/telegram'
import { type AppGraph, appGraph } from '../app/app-graph.ts'
import { resolvePath } from '../config/location.ts'
import { loadSettings, type Settings } from '../config/settings.ts'
import type { GraphFile } from '../graph-files/load-graphs.ts'
import { inVersionOrder } from '../graph-files/version-order.ts'
import type { Flags } from '../program/flags.ts'
import { note, warn } from '../terminal/output.ts'
import { safeJson } from '../terminal/safe-text.ts'
import { createToolbox, type Toolbox } from '../toolbox/toolbox.ts'
import { notifiersOf } from './notifiers.ts'
import { openStore } from './open-store.ts'
import { createPolicy } from './policy.ts'
import { forgettingModes, keptToMode } from './run-mode.ts'
import { configuredSchedules } from './schedules.ts'
import { configuredBot } from './telegram.ts'

/** Options of a runtime, with its store. */
export type StoredOptions = RuntimeOptions & { store: Store }

/** A runtime as the settings describe it, with what it was made from. */
export interface Session {
  settings: Settings
  store: Store
  runtime: Runtime
  runtimeOptions: StoredOptions
  toolbox: Toolbox
  app: AppGraph
  /** The user's graph files: those asked for, then those of the configuration. */
  files: GraphFile[]
  /** The configuration's Telegram bot, in a session that delivers notices. */
  bot: TelegramBot | undefined
}

/** Options of {@link withSession}. */
export interface SessionOptions {
  /** More graph files, as absolute paths. `false` loads none at all, for a command that drives no user's graph. */
  files?: false | ((store: Store, settings: Settings) => string[] | Promise<string[]>)
  /**
   * Gives the runtime the schedules of the configuration, and those that its files and these export. A file that was
   * only remembered is left out: running a graph once does not start its schedule.
   */
  schedulesOf?: readonly string[]
  /** Whether it delivers notices, as a worker does. */
  notifies?: boolean
  /** Makes the runtime, for one that Temporal schedules. */
  connect?(options: StoredOptions, settings: Settings): Promise<Runtime | undefined>
}

/** Opens a session, uses it, and closes it once every action in flight has settled. */
export async function withSession<Result>(
  flags: Flags,
  options: SessionOptions,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const settings = await loadSettings(flags)
  const opened = forgettingModes(await openStore(settings.store, settings.folder))
  // With no graph of the user's, a run of any mode can safely be cancelled or answered.
  const store = options.files === false ? opened : keptToMode(opened, settings.mode)
  let runtime: Runtime | undefined
  let toolbox: Toolbox | undefined
  try {
    const files =
      options.files === false ? [] : await loadFiles(settings, (await options.files?.(store, settings)) ?? [])
    toolbox = await createToolbox(settings, options.files === false ? undefined : files)
    const app = appGraph(settings, toolbox)
    const graphs = [app, ...inVersionOrder(new Set(files.flatMap((file) => file.graphs)))]
    const scheduling = options.schedulesOf && new Set([...options.schedulesOf, ...listedFiles(settings)])
    const exported = files.flatMap(({ path, schedules }) => (scheduling?.has(path) ? schedules : []))
    const bot = options.notifies ? await configuredBot(settings, store, app.name) : undefined
    const runtimeOptions: StoredOptions = {
      project: settings.project,
      mode: settings.mode,
      graphs,
      schedules: scheduling && [...(await configuredSchedules(settings, graphs)), ...new Set(exported)],
      notify: options.notifies ? { ...notifiersOf(settings), ...(bot && { telegram: bot.notify }) } : undefined,
      tools: toolbox.registry,
      store,
      policy: await createPolicy(settings),
      trace: flags.trace ? (record) => note(safeJson(redact(toJson(record)))) : undefined,
      onError: (error) => warn(toErrorInfo(error).message),
    }
    runtime = (await options.connect?.(runtimeOptions, settings)) ?? createRuntime(runtimeOptions)
    return await use({ settings, store, runtime, runtimeOptions, toolbox, app, files, bot })
  } finally {
    await (runtime ?? store).close()
    await toolbox?.close()
  }
}

function listedFiles({ config, folder }: Settings): string[] {
  return (config.graphs ?? []).map((path) => resolvePath(folder, path))
}

async function loadFiles(settings: Settings, more: string[]): Promise<GraphFile[]> {
  const { flags } = settings
  const paths = new Set([...more, ...listedFiles(settings)])
  if (paths.size === 0) return []
  // What a user's code logs is progress, and must not spoil the one JSON value.
  if (flags.json) globalThis.console = new Console(process.stderr)
  const { loadGraphFile } = await import('../graph-files/load-graphs.ts')
  const files: GraphFile[] = []
  for (const path of paths) files.push(await loadGraphFile(path, settings))
  return files
}
