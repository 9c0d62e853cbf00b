import type { ExitCode } from '../exit-code.ts'
import { attend } from '../follow/attend.ts'
import type { Flags } from '../program/flags.ts'
import { jsonArgument, textArgument } from '../program/json-argument.ts'
import { runById, withRun } from '../session/with-run.ts'
import { note } from '../terminal/output.ts'

type Options = Flags & { run: string; at: string; state?: string; id?: string; wait?: boolean }

/** `capstan runs fork`. */
export async function forkRun(options: Options): Promise<ExitCode> {
  const { at, id, user, wait } = options
  const state = options.state === undefined ? undefined : jsonArgument(await textArgument(options.state), 'The state')
  return withRun(options, runById(options.run, options), async (session) => {
    const { runtime } = session
    const fork = await runtime.fork(options.run, { at, state: state as Record<string, unknown>, id, user, wait: false })
    note(`Run ${fork.id}, a fork of ${options.run} at ${at}`)
    let after = 0
    for await (const { type, seq } of runtime.events(fork.id, { user: fork.user, follow: false })) {
      if (type === 'run.forked') after = seq
    }
    return (await attend(session, fork, { after, wait })).status
  })
}
