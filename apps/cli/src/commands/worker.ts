import { CapstanError } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags, TemporalFlags } from '../program/flags.ts'
import { describeStuck } from '../render/status.ts'
import { table } from '../render/table.ts'
import { asWorker } from '../session/as-worker.ts'
import { withSession } from '../session/session.ts'
import { temporalFor } from '../session/temporal.ts'
import { note, print, printJson, warn } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'
import { stopSignal } from '../terminal/stop-signal.ts'

/** `capstan worker`. */
export function worker(options: Flags & TemporalFlags & { files: string[]; once?: boolean }): Promise<ExitCode> {
  const { user } = options
  return withSession(options, { ...asWorker(options.files), notifies: true }, async (session) => {
    const { runtime, runtimeOptions, settings, store, toolbox, bot } = session
    await toolbox.loadAll()
    const { signal } = stopSignal()
    if (options.once) {
      // Closing stops the pass, after its actions in flight.
      signal.addEventListener('abort', () => runtime.close())
      const runs = await runtime.recover({ user })
      const stuck = signal.aborted ? [] : (await runtime.status({ user })).stuck
      const idle = stuck.length > 0 ? 'Nothing could be driven.' : 'Nothing was due.'
      if (options.json) printJson(runs)
      else print(table(runs.map(({ id, status, graph }) => [id, status, graph])) || idle)
      for (const run of stuck) warn(describeStuck(run))
      return EXIT.done
    }
    // A store that cannot be opened is an error now, and an outage only later.
    await store.listRuns({ limit: 1 })
    const [library, temporal] = (await temporalFor(options, settings)) ?? []
    if (temporal && user !== undefined) {
      throw new CapstanError('USAGE', '"worker" cannot take --user with Temporal, whose task queue holds all users.')
    }
    const scheduled = temporal && (await library?.temporalWorker({ ...runtimeOptions, temporal }))
    const graphs = [...new Set(runtime.graphs.map((graph) => graph.name))].join(', ')
    note(
      `Working on ${graphs} (${settings.mode}${temporal ? `, scheduled by Temporal at ${temporal.address}` : ''}). Ctrl-C stops.`,
    )
    for (const { name, nextAt = 'no time' } of await runtime.schedules({ user })) {
      note(safeLine(`The schedule "${name}" fires next at ${nextAt}.`))
    }
    signal.addEventListener('abort', () => note('Stopping, once the actions in flight have settled.'))
    if (settings.config.hooks) note('Alerts are taken by capstan serve, as a worker opens no port.')
    const working = scheduled ? scheduled.run({ signal }) : runtime.work({ signal, user })
    const ended = new AbortController()
    const listening = bot?.listen(runtime, { signal: AbortSignal.any([signal, ended.signal]) })
    await Promise.all([working.finally(() => ended.abort()), listening])
    if (options.json) printJson({ status: 'stopped' })
    return EXIT.done
  })
}
