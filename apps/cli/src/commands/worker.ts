import { resolve } from 'node:path'
import type { Store } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { unfinishedFiles } from '../graph-files/remembered.ts'
import type { Flags, TemporalFlags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { withSession } from '../session/session.ts'
import { temporalFor } from '../session/temporal.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { stopSignal } from '../terminal/stop-signal.ts'

/** `capstan worker`. */
export function worker(options: Flags & TemporalFlags & { files: string[]; once?: boolean }): Promise<ExitCode> {
  const { user } = options
  const given = options.files.map((path) => resolve(path))
  const files = async (store: Store, settings: Settings): Promise<string[]> => [
    ...given,
    ...(await unfinishedFiles(store, settings)),
  ]
  return withSession(options, { files, schedulesOf: given, notifies: true }, async (session) => {
    const { runtime, runtimeOptions, settings, store, toolbox } = session
    await toolbox.loadAll()
    const { signal } = stopSignal()
    if (options.once) {
      // Closing stops the pass, after its actions in flight.
      signal.addEventListener('abort', () => runtime.close())
      const runs = await runtime.recover({ user })
      if (options.json) printJson(runs)
      else print(table(runs.map(({ id, status, graph }) => [id, status, graph])) || 'Nothing was due.')
      return EXIT.done
    }
    // A store that cannot be opened is an error now, and an outage only later.
    await store.listRuns({ limit: 1 })
    const [library, temporal] = (await temporalFor(options, settings)) ?? []
    const scheduled = temporal && (await library?.temporalWorker({ ...runtimeOptions, temporal }))
    const graphs = [...new Set(runtime.graphs.map((graph) => graph.name))].join(', ')
    note(
      `Working on ${graphs} (${settings.mode}${temporal ? `, scheduled by Temporal at ${temporal.address}` : ''}). Ctrl-C stops.`,
    )
    await (scheduled ? scheduled.run({ signal }) : runtime.work({ signal, user }))
    if (options.json) printJson({ status: 'stopped' })
    return EXIT.done
  })
}
