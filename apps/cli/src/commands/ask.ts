import { CapstanError } from '@capstan/core'
import type { ExitCode } from '../exit-code.ts'
import { attend } from '../follow/attend.ts'
import type { Flags } from '../program/flags.ts'
import { textArgument } from '../program/json-argument.ts'
import { withSession } from '../session/session.ts'

/** `capstan ask`. */
export async function ask(options: Flags & { question: string[]; thread?: string; id?: string }): Promise<ExitCode> {
  const question = (await textArgument(options.question.join(' '))).trim()
  if (options.interactive) return (await import('./chat.ts')).chat({ ...options, first: question })
  if (question === '') {
    throw new CapstanError('USAGE', 'There is no question.', {
      hint: 'Try: capstan ask --sandbox "What is the price of BTC?"',
    })
  }
  return withSession(options, {}, async (session) => {
    const { thread, id, user } = options
    const run = await session.runtime.start(session.app, { question }, { thread, id, user })
    return (await attend(session, run, { cancels: true })).status
  })
}
