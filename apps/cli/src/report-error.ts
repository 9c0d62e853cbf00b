import { toErrorInfo } from '@capstan/core'
import { CommanderError } from 'commander'
import { type ExitCode, exitCodeOfError } from './exit-code.ts'
import { complain, note, printJson } from './terminal/output.ts'

/** Tells of a failure in one short message, and gives the exit status for it. */
export function reportError(thrown: unknown, { json }: { json: boolean }): ExitCode {
  // The argument parser has printed its own message.
  const printed = thrown instanceof CommanderError
  const error = printed
    ? {
        code: 'USAGE',
        message: thrown.code === 'commander.help' ? 'Name a command.' : thrown.message.replace(/^error: /, ''),
      }
    : toErrorInfo(thrown)
  if (!printed) complain(error)
  if (process.env.CAPSTAN_DEBUG && thrown instanceof Error) note(thrown.stack ?? '')
  if (json) printJson({ status: 'failed', error })
  return exitCodeOfError(error)
}
