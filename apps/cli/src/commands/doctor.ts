import type { Store } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { checkModels } from '../doctor/check-models.ts'
import { checkRuns } from '../doctor/check-runs.ts'
import { checkSolanaIfUsed } from '../doctor/check-solana.ts'
import { checkStore } from '../doctor/check-store.ts'
import { checkVenues } from '../doctor/check-venues.ts'
import type { Finding } from '../doctor/finding.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { unfinishedFiles } from '../graph-files/remembered.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { withSession } from '../session/session.ts'
import { note, print, printJson } from '../terminal/output.ts'

/** `capstan doctor`. */
export function doctor(options: Flags & { live?: boolean }): Promise<ExitCode> {
  // A store that cannot be read is a finding.
  const files = (store: Store, settings: Settings): Promise<string[]> =>
    unfinishedFiles(store, settings).catch(() => [])
  return withSession(options, { files, schedulesOf: [] }, async (session) => {
    const { settings, toolbox } = session
    const { live = false } = options
    note('Checking…')
    const tools = (await toolbox.loadAll()).list().length
    const mode = settings.mode === 'sandbox' ? 'sandbox (simulated)' : settings.mode
    const found = await Promise.all([
      checkStore(session).then(async (store) =>
        store[0]?.status === 'ok' ? [...store, ...(await checkRuns(session))] : store,
      ),
      checkModels(settings, live),
      checkVenues(session, live),
      checkSolanaIfUsed(settings),
    ])
    const checks: Finding[] = [
      { name: 'node', status: 'ok', detail: process.versions.node },
      {
        name: 'settings',
        status: 'ok',
        detail: `${settings.configPath ?? 'no capstan.yaml'}, ${mode}, ${tools} tools`,
      },
      ...found.flat(),
    ]
    const ok = checks.every(({ status }) => status !== 'failed')
    if (options.json) printJson({ ok, checks })
    else print(table(checks.map(({ status, name, detail }) => [status, name, detail])))
    return ok ? EXIT.done : EXIT.failed
  })
}
