import { CapstanError } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { carryOn } from '../follow/carry-on.ts'
import { lastSeq } from '../follow/follow-run.ts'
import { respondOptions } from '../follow/prompt.ts'
import type { Flags } from '../program/flags.ts'
import { jsonArgument, objectArgument, textArgument } from '../program/json-argument.ts'
import { runById, withRun } from '../session/with-run.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'

/** `capstan runs retry`. */
export function retryRun(options: Flags & { id: string; wait?: boolean }): Promise<ExitCode> {
  return withRun(options, runById(options.id, options), async (session, found, refusal) => {
    if (refusal) throw refusal
    const { runtime } = session
    const after = found && (await lastSeq(runtime, found))
    const run = await runtime.retry(options.id, respondOptions(found ?? options))
    note(`Run ${run.id} goes on at the node that failed. Nothing that was sent is sent again.`)
    return (await carryOn(session, run, { after, wait: options.wait })).status
  })
}

/** `capstan runs update`. */
export async function updateRun(options: Flags & { id: string; fields: string }): Promise<ExitCode> {
  const fields = await objectArgument(options.fields, 'The update')
  return withRun(options, runById(options.id, options), async ({ runtime }, found, refusal) => {
    if (refusal) throw refusal
    const { by, user } = respondOptions(found ?? options)
    const run = await runtime.update(options.id, fields, { by, user }).catch((error: unknown) => {
      if (!(error instanceof CapstanError && error.code === 'UNKNOWN_GRAPH')) throw error
      const hint = 'List its file under "graphs" in capstan.yaml. The run is unchanged.'
      throw new CapstanError(error.code, `An update is checked by the graph "${found?.graph}".`, { hint, cause: error })
    })
    note(`Run ${run.id} is updated. Its next node sees this state:`)
    printJson(options.json ? run : run.state)
    return EXIT.done
  })
}

/** `capstan send`. */
export async function send(
  options: Flags & { run: string; name: string; data?: string; id?: string },
): Promise<ExitCode> {
  const { name, id } = options
  const data = options.data === undefined ? undefined : jsonArgument(await textArgument(options.data), 'The message')
  return withRun(options, runById(options.run, options), async (session, found, refusal) => {
    const { runtime } = session
    const after = found && (await lastSeq(runtime, found))
    const run = await runtime.send(options.run, name, data, { id, user: found?.user ?? options.user, wait: false })
    // A run that was already busy is its driver's to follow, and may never rest.
    if (found?.status !== 'waiting' || run.status === 'waiting') {
      const unread = run.unread ? `, which has ${run.unread} unread` : ''
      if (options.json) printJson(run)
      else print(safeLine(`"${name}" has been sent to run ${run.id}${unread}.`))
      return EXIT.done
    }
    note(safeLine(`"${name}" has woken run ${run.id}.`))
    const outcome = await carryOn(session, run, { after, refusal })
    // A bot that has gone back to sleep has done what was asked.
    return outcome.status === EXIT.waiting && outcome.run.requests.length === 0 ? EXIT.done : outcome.status
  })
}
