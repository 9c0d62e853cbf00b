import { toErrorInfo } from '@capstan/core'
import { type Check, checksFor } from '../doctor/checks.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { withSession } from '../session/session.ts'
import { note, print, printJson } from '../terminal/output.ts'

interface Finding {
  name: string
  status: 'ok' | 'warning' | 'failed'
  detail: string
}

/** `capstan doctor`. */
export function doctor(options: Flags): Promise<ExitCode> {
  return withSession(options, {}, async (session) => {
    const { configPath, mode, config, flags } = session.settings
    const modelAskedFor = Boolean(config.model || flags.provider || flags.model || flags.mode || flags.localModel)
    async function examine({ name, run }: Check): Promise<Finding> {
      try {
        return { name, status: 'ok', detail: await run() }
      } catch (error) {
        const { code, message } = toErrorInfo(error)
        // Much works with no model, so having none is a fault only if one was asked for.
        if (code === 'NO_MODEL' && !modelAskedFor)
          return { name, status: 'warning', detail: message.replace(/^.*?, and t/, 'T') }
        return { name, status: 'failed', detail: `${message} [${code}]` }
      }
    }
    note('Checking…')
    const tools = (await session.toolbox.loadAll()).list().length
    const checks: Finding[] = [
      { name: 'node', status: 'ok', detail: process.versions.node },
      {
        name: 'settings',
        status: 'ok',
        detail: `${configPath ?? 'no capstan.yaml'}, ${mode === 'sandbox' ? 'sandbox (simulated)' : mode}, ${tools} tools`,
      },
      ...(await Promise.all((await checksFor(session)).map(examine))),
    ]
    const ok = checks.every(({ status }) => status !== 'failed')
    if (options.json) printJson({ ok, checks })
    else print(table(checks.map(({ status, name, detail }) => [status, name, detail])))
    return ok ? EXIT.done : EXIT.failed
  })
}
