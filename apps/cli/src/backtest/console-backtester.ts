import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { CapstanError, type Graph, type JsonSchema, toJsonSchema } from '@capstan/core'
import { defaultsOf } from '@capstan/core/testing'
import type { Backtester } from '@capstan/server'
import { repeatFlags } from '../config/repeat-flags.ts'
import type { Settings } from '../config/settings.ts'
import type { GraphFile } from '../graph-files/load-graphs.ts'
import { ownScript } from '../own-files.ts'

const MAX_REPORT_BYTES = 400 * 1024 * 1024

interface Subject {
  name: string
  path: string
  input: JsonSchema
  defaults: object
}

/** A file's graphs, and their schedules there and in `capstan.yaml`. As in the command, a schedule hides a graph of its name. */
function subjectsOf({ path, graphs, schedules }: GraphFile, { config }: Settings): Subject[] {
  const configured = config.schedules?.filter(({ graph }) => graphs.some(({ name }) => name === graph)) ?? []
  const own = graphs.map((graph) => {
    const defaults = graph.kind === 'graph' ? defaultsOf(graph) : {}
    return { name: graph.name, path, input: toJsonSchema(graph.input), defaults }
  })
  const scheduled = [...schedules, ...configured].map(({ name, graph, input }) => {
    const fired = own.findLast((each) => each.name === ((graph as Graph).name ?? graph))
    // The schedule has an input of its own, which the one given is laid over.
    const defaults = { ...fired?.defaults, ...(typeof input === 'object' && input) }
    return { name, path, input: { type: 'object', properties: {}, ...fired?.input, required: [] }, defaults }
  })
  return [...scheduled, ...own.filter(({ name }) => !scheduled.some((each) => each.name === name))]
}

/** Backtests for the console: each is `capstan backtest` in a process of its own, on files of the `candles` folder. */
export function consoleBacktester(settings: Settings, files: readonly GraphFile[]): Backtester {
  const folder = join(settings.folder, 'candles')
  const subjects = new Map(
    files.flatMap((file) => subjectsOf(file, settings)).map((subject) => [subject.name, subject]),
  )
  return {
    async offer() {
      const names = existsSync(folder) ? await readdir(folder) : []
      return {
        graphs: [...subjects.values()].map(({ path: _path, ...subject }) => subject),
        candles: names.filter((name) => /^[^.].*\.(csv|tsv|txt|json|gz|zip|feather)$/i.test(name)).sort(),
      }
    },
    run({ graph, input, candles, from, to }, signal) {
      const values = { graph, from, to, input: typeof input === 'string' ? input : JSON.stringify(input) }
      const isMadeUp = candles.length === 0
      const args = [
        subjects.get(graph)?.path ?? '',
        '--json',
        ...repeatFlags({ ...settings, flags: { ...settings.flags, sandbox: isMadeUp || settings.flags.sandbox } }),
        ...Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${value}`)),
        ...(isMadeUp ? [] : ['--candles', ...candles.map((name) => join(folder, name))]),
      ]
      return runCommand(args, signal)
    },
  }
}

async function runCommand(args: string[], signal: AbortSignal): Promise<object> {
  const options = { signal, killSignal: 'SIGKILL', maxBuffer: MAX_REPORT_BYTES } as const
  const { failure, stdout } = await new Promise<{ failure: Error | null; stdout: string }>((resolve) => {
    const command = [...process.execArgv, ownScript, 'backtest', ...args]
    execFile(process.execPath, command, options, (failure, stdout) => resolve({ failure, stdout })).stdin?.end()
  })
  if (!failure) return JSON.parse(stdout)
  const refusal = /^\{\s*"status": ?"failed"/.test(stdout) ? JSON.parse(stdout).error : undefined
  if (refusal) throw new CapstanError(refusal.code, refusal.message)
  throw new CapstanError('UNEXPECTED', 'The process of the backtest ended before it had a report.', {
    hint: 'Run it with "capstan backtest" to see why.',
    cause: failure,
  })
}
