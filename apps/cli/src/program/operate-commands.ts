import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { wholeNumber, withTemporalFlags } from './flags.ts'
import { runCommands } from './run-commands.ts'

const worker = lazily(() => import('../commands/worker.ts'))
const serve = lazily(() => import('../commands/serve.ts'))
const mcp = lazily(() => import('../commands/mcp.ts'))
const store = lazily(() => import('../commands/store.ts'))
const status = lazily(() => import('../commands/status.ts'))

const port = wholeNumber(0, 65_535)

/** The commands that keep runs going, and look after their store. */
export function operateCommands(program: Command, declare: Declare): void {
  const working = declare(program, 'worker [files...]', 'fire schedules, drive runs and send notices', worker('worker'))
  withTemporalFlags(working.option('--once', 'make one pass and exit'))
  declare(program, 'status [files...]', 'show how it stands; exits with 3 if a person is needed', status('status'))
  declare(program, 'schedules [files...]', 'list the schedules and their next firings', status('listSchedules'))
  const serving = declare(program, 'serve', 'serve the web console and the HTTP API', serve('serve'))
  withTemporalFlags(serving.option('--port <port>', 'the port on loopback (default: 4747)', port))
  declare(program, 'mcp', 'serve the tools and graphs to an MCP host', mcp('mcp'))
    .option('--http', 'use Streamable HTTP on loopback instead of stdio')
    .option('--port <port>', 'the port for --http (default: any free one)', port)
    .option('--print-config', 'print the entry for Claude Desktop and similar hosts')

  runCommands(program.command('runs').description('list, show, steer and prune runs'), declare)

  const group = program.command('store').description('move or back up a store')
  declare(group, 'copy <from> <to>', 'move a store into an empty one', store('copyStore'))
  declare(group, 'backup <to>', 'copy the store as it stands, while it is in use', store('backupStore'))
}
