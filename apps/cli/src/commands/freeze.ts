import { type Mode, type Runtime, toErrorInfo } from '@capstan/core'
import { withoutPassword } from '../config/repeat-flags.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { describeFreeze } from '../render/freeze.ts'
import { table } from '../render/table.ts'
import { withSession } from '../session/session.ts'
import { note, print, printJson, warn } from '../terminal/output.ts'

type Options = Flags & { only?: Mode }

/** The sandbox has a store of its own, in which a freeze of every mode would only seem to stop live trading. */
const modeOf = ({ only, sandbox }: Options): Mode | undefined => only ?? (sandbox ? 'sandbox' : undefined)

/** `capstan freeze`. */
export async function freeze(options: Options & { reason?: string }): Promise<ExitCode> {
  const { reason, user } = options
  const mode = modeOf(options)
  const freezeIn = (runtime: Runtime): ReturnType<Runtime['freeze']> => runtime.freeze({ reason, user, mode })
  // The freeze waits for none of the user's code, which may be what has gone wrong.
  const stored = await withSession(options, { files: false }, async ({ runtime, settings }) => {
    const result = await freezeIn(runtime)
    for (const each of await runtime.freezes({ user, mode })) note(describeFreeze(each), 'bold')
    note(`It holds for every process that uses ${withoutPassword(settings.store)}.`)
    return result
  })
  const cancelEntries = (files?: false): ReturnType<Runtime['freeze']> =>
    withSession(options, { files }, async ({ runtime, toolbox }) => {
      await toolbox.loadVenues()
      return freezeIn(runtime)
    })
  const orElse = (error: unknown): undefined => void warn(toErrorInfo(error).message)
  const result =
    stored.resting.length === 0
      ? stored
      : ((await cancelEntries().catch(orElse)) ?? (await cancelEntries(false).catch(orElse)) ?? stored)

  const { cancelled, resting } = result
  const rows = [...cancelled.map((entry) => ['cancelled', entry]), ...resting.map((entry) => ['STILL RESTING', entry])]
  if (options.json) printJson(result)
  else print([table(rows), 'Only exits, cancels and repayments pass until "capstan unfreeze".'].join('\n').trim())
  if (resting.length === 0) return EXIT.done
  note('What still rests can fill. A worker keeps trying to cancel it; or cancel it at the venue.', 'red')
  return EXIT.waiting
}

/** `capstan unfreeze`. */
export function unfreeze(options: Options): Promise<ExitCode> {
  const { user } = options
  const mode = modeOf(options)
  return withSession(options, {}, async ({ runtime, toolbox }) => {
    const wasFrozen = (await runtime.freezes({ user, mode })).length > 0
    // The new peak is measured at today's prices.
    if (wasFrozen) await toolbox.loadVenues()
    await runtime.unfreeze({ user, mode })
    const freezes = await runtime.freezes({ user })
    const lifted = wasFrozen ? 'Trading is unfrozen. A drawdown is measured from now.' : 'Trading was not frozen.'
    if (options.json) printJson({ freezes })
    else print(freezes.length > 0 ? ['These still hold:', ...freezes.map(describeFreeze)].join('\n') : lifted)
    return EXIT.done
  })
}
