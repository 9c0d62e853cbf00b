import { CommanderError } from 'commander'
import { EXIT, type ExitCode } from './exit-code.ts'
import { createProgram, withImpliedCommand } from './program/program.ts'

/** Runs the command line and ends the process with its status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  hideExperimentalWarnings()
  // A reader that leaves early (`| head`) must not cut an action off.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

  let status: ExitCode = EXIT.done
  const program = createProgram((code) => {
    status = code
  })
  const fail = async (error: unknown): Promise<ExitCode> => {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done
    const { reportError } = await import('./report-error.ts')
    return reportError(error, { json: args.includes('--json') })
  }
  process.on('uncaughtException', (error) => fail(error).then(exit))
  try {
    await program.parseAsync(withImpliedCommand(program, args), { from: 'user' })
  } catch (error) {
    status = await fail(error)
  }
  await exit(status)
}

/** Exits once the output is written, whatever timers or sockets a user's graph file has left open. */
async function exit(status: ExitCode): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve))
  process.exit(status)
}

/** Node 22 calls SQLite and type stripping experimental, which a user of the command can do nothing about. */
function hideExperimentalWarnings(): void {
  const printers = process.listeners('warning')
  process.removeAllListeners('warning').on('warning', (warning) => {
    if (warning.name !== 'ExperimentalWarning') for (const print of printers) print(warning)
  })
}
