import { Command, type OptionValues } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import type { ExitCode } from '../exit-code.ts'
import { safeQuote } from '../terminal/safe-text.ts'
import { age, oneOf, wholeNumber, withFlags, withTemporalFlags } from './flags.ts'

/** What a command does. It is given its arguments and flags in one object, by name. */
type Handler = (options: never) => Promise<ExitCode>

const FOOTER = `
Try:
  capstan ask --sandbox "What is the price of BTC?"
  capstan demo

Exit status: 0 done, 1 failed, 2 wrong usage, 3 waiting.`

const RUN_STATUSES = ['running', 'waiting', 'done', 'failed', 'cancelled']

/** The command line. A command's code is loaded only when it runs, which keeps help instant. */
export function createProgram(onExit: (code: ExitCode) => void): Command {
  const program = withFlags(new Command('capstan'))
    .description('Ask crypto questions, and run agent graphs that can be left alone with money.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', FOOTER)
    .configureOutput({ outputError: (text, write) => write(`${safeQuote(text)}\n`) })
    .exitOverride()

  /** Declares a command whose handler is the export `name` of a module. */
  function declare<Name extends string>(
    parent: Command,
    [usage, description]: [string, string],
    load: () => Promise<Record<NoInfer<Name>, Handler>>,
    name: Name,
  ): Command {
    const command = parent.command(usage, { hidden: usage.startsWith('demo-') }).description(description)
    return command.action(async () => {
      const named = command.registeredArguments.map((argument, at) => [argument.name(), command.processedArgs[at]])
      // An argument that was left out must not hide the flag of the same name.
      const given = named.filter(([, value]) => value !== undefined)
      const twice = given.find(([name]) => command.getOptionValue(name as string) !== undefined)
      if (twice) command.error(`error: the ${twice[0]} is given twice, as an argument and with --${twice[0]}`)
      const handler: Handler = (await load())[name]
      onExit(await handler({ ...command.optsWithGlobals<OptionValues>(), ...Object.fromEntries(given) } as never))
    })
  }

  const chat = () => import('../commands/chat.ts')
  declare(program, ['ask [question...]', 'answer one question'], () => import('../commands/ask.ts'), 'ask')
    .option('--thread <name>', 'share history with other questions on this thread')
    .option('--id <id>', 'name the run; the same id gives the same run again')
  declare(program, ['chat', 'talk, with history and approvals'], chat, 'chat').option(
    '--thread <name>',
    'go on with this thread',
  )
  declare(
    program,
    ['demo', 'kill a process in mid-order, and see one order'],
    () => import('../commands/demo.ts'),
    'demo',
  )
  declare(program, ['demo-trader <job>', 'the process that the demo kills'], () => import('../demo/trader.ts'), 'trade')
  declare(
    program,
    ['init [folder]', 'start a project; overwrites nothing'],
    () => import('../commands/init.ts'),
    'init',
  )
  declare(
    program,
    ['doctor', 'check models, exchanges, RPCs and the store'],
    () => import('../commands/doctor.ts'),
    'doctor',
  )

  declare(
    program,
    ['run <file> [input]', 'run the graph in a TypeScript file'],
    () => import('../commands/run.ts'),
    'run',
  )
    .option('--input <json>', 'the input: JSON for a graph, text for an agent, or - for stdin')
    .option('--graph <name>', 'which one, if the file exports several')
    .option('--thread <name>', 'the thread whose history its agents share')
    .option('--id <id>', 'name the run; the same id gives the same run again')
    .option('--wait', 'stay through its sleeps')
  declare(
    program,
    ['graph [file]', "draw a file's graph, or the command's own, in Mermaid"],
    () => import('../commands/graph.ts'),
    'graph',
  ).option('--graph <name>', 'which one, if the file exports several')

  const tools = program.command('tools').description('list, search, inspect and call tools')
  const toolCommands = () => import('../commands/tools.ts')
  declare(tools, ['list', 'list every tool'], toolCommands, 'listTools')
  declare(tools, ['search <query...>', 'find the tools that fit a need'], toolCommands, 'searchTools').option(
    '--limit <count>',
    'how many',
    wholeNumber(1),
    5,
  )
  declare(tools, ['schema <name>', "print a tool's schema"], toolCommands, 'showSchema').option(
    '--format <vendor>',
    'as openai or anthropic takes it',
    oneOf(['openai', 'anthropic']),
  )
  declare(
    tools,
    ['call <name> [args]', 'call a tool with JSON arguments (- for stdin)'],
    toolCommands,
    'callTool',
  ).option('--id <id>', 'name the call; the same id gives the same result again')

  const requests = () => import('../commands/requests.ts')
  declare(program, ['approvals', 'list what is waiting for a person'], requests, 'listRequests')
  declare(program, ['approve <id>', 'approve a request and go on with its run'], requests, 'approve')
  declare(program, ['reject <id>', 'reject a request'], requests, 'reject').option(
    '--reason <text>',
    'tell the run why',
  )
  declare(program, ['answer <id> <value...>', "answer a run's question, in text or JSON"], requests, 'answer')
  declare(program, ['settle <id>', 'say what became of an action whose outcome is unknown'], requests, 'settle')
    .argument('<outcome>', 'done, failed or not-done', oneOf(['done', 'failed', 'not-done']))
    .option('--reason <text>', 'why it failed or was not done')
    .option('--output <json>', 'what a done action returns to its run')
    .option('--spent <json>', 'what it spent: [{"asset","amount","usd"}] (default: the worst case)')

  const runs = program.command('runs').description('list, show, resume, cancel and prune runs')
  const runCommands = () => import('../commands/runs.ts')
  declare(runs, ['list', 'list runs, newest first'], runCommands, 'listRuns')
    .option('--status <status>', RUN_STATUSES.join(', '), oneOf(RUN_STATUSES))
    .option('--graph <name>', 'only runs of this graph')
    .option('--thread <name>', 'only runs on this thread')
    .option('--limit <count>', 'how many', wholeNumber(1), 20)
  declare(runs, ['show <id>', "show a run's timeline, with durations and tokens"], runCommands, 'showRun')
  declare(runs, ['resume <id>', 'go on with a run that was cut off'], runCommands, 'resumeRun').option(
    '--wait',
    'stay through its sleeps',
  )
  declare(runs, ['cancel <id>', 'cancel a run'], runCommands, 'cancelRun')
  declare(runs, ['prune', 'delete old finished runs and old laps'], runCommands, 'pruneRuns')
    .option('--older-than <age>', 'such as 12h or 7d (default: 30d)', age)
    .option('--keep-last <count>', 'keep this many finished runs, however old', wholeNumber(0))

  const store = program.command('store').description('move a store')
  declare(
    store,
    ['copy <from> <to>', 'copy a SQLite store into an empty Postgres one'],
    () => import('../commands/copy-store.ts'),
    'copyStore',
  )

  declare(program, ['mcp', 'serve the tools and graphs to an MCP host'], () => import('../commands/mcp.ts'), 'mcp')
    .option('--http', 'use Streamable HTTP on loopback instead of stdio')
    .option('--port <port>', 'the port for --http (default: any free one)', wholeNumber(0, 65_535))
    .option('--print-config', 'print the entry for Claude Desktop and similar hosts')
  withTemporalFlags(
    declare(
      program,
      ['serve', 'serve the web console and the HTTP API'],
      () => import('../commands/serve.ts'),
      'serve',
    ).option('--port <port>', 'the port on loopback (default: 4747)', wholeNumber(0, 65_535)),
  )
  withTemporalFlags(
    declare(
      program,
      ['worker [files...]', 'drive timers, and finish what a crash cut off'],
      () => import('../commands/worker.ts'),
      'worker',
    ).option('--once', 'make one pass and exit'),
  )

  return program
}

/** The arguments, with `chat` as the command when `--interactive` is given and no command is. */
export function withImpliedCommand(program: Command, args: readonly string[]): string[] {
  const named = program.commands.some((command) => args.includes(command.name()))
  return !named && (args.includes('--interactive') || args.includes('-i')) ? ['chat', ...args] : [...args]
}
