import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import type { ExitCode } from '../exit-code.ts'
import { safeQuote } from '../terminal/safe-text.ts'
import { backtestCommands } from './backtest-commands.ts'
import { buildCommands } from './build-commands.ts'
import { decideCommands } from './decide-commands.ts'
import { declarer } from './declare.ts'
import { withFlags } from './flags.ts'
import { operateCommands } from './operate-commands.ts'
import { riskCommands } from './risk-commands.ts'
import { startCommands } from './start-commands.ts'

const FOOTER = `
Try:
  capstan ask --sandbox "What is the price of BTC?"
  capstan demo

Exit status: 0 done, 1 failed, 2 wrong usage, 3 waiting.`

/** The command line. */
export function createProgram(onExit: (code: ExitCode) => void): Command {
  const program = withFlags(new Command('capstan'))
    .description('Ask crypto questions, and run agent graphs that can be left alone with money.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', FOOTER)
    .configureOutput({ outputError: (text, write) => write(`${safeQuote(text)}\n`) })
    .exitOverride()

  const declare = declarer(onExit)
  startCommands(program.commandsGroup('Start:').helpCommand(true), declare)
  buildCommands(program.commandsGroup('Build:'), declare)
  backtestCommands(program, declare)
  decideCommands(program.commandsGroup('Decide:'), declare)
  riskCommands(program.commandsGroup('Watch the risk:'), declare)
  operateCommands(program.commandsGroup('Keep running:'), declare)
  return program
}

/** The arguments, with `chat` as the command when `--interactive` is given and no command is. */
export function withImpliedCommand(program: Command, args: readonly string[]): string[] {
  const named = program.commands.some((command) => args.includes(command.name()))
  return !named && (args.includes('--interactive') || args.includes('-i')) ? ['chat', ...args] : [...args]
}
