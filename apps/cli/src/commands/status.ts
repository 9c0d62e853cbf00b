import { flagText } from '../config/repeat-flags.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { describeSchedules } from '../render/schedules.ts'
import { describeStatus } from '../render/status.ts'
import { asWorker } from '../session/as-worker.ts'
import { readStatus } from '../session/read-status.ts'
import { withSession } from '../session/session.ts'
import { print, printJson } from '../terminal/output.ts'

type Options = Flags & { files: string[] }

/** `capstan status`. */
export function status(options: Options): Promise<ExitCode> {
  return withSession(options, asWorker(options.files), async (session) => {
    const report = await readStatus(session)
    if (options.json) printJson(report)
    else print(describeStatus(report, flagText(session.settings)))
    return report.needsPerson ? EXIT.waiting : EXIT.done
  })
}

/** `capstan schedules`. */
export function listSchedules(options: Options): Promise<ExitCode> {
  return withSession(options, asWorker(options.files), async ({ runtime }) => {
    const schedules = await runtime.schedules({ user: options.user })
    if (options.json) printJson(schedules)
    else print(describeSchedules(schedules) || 'There are no schedules. Add one under "schedules" in capstan.yaml.')
    return EXIT.done
  })
}
