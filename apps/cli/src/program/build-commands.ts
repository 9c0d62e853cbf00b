import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { oneOf, wholeNumber } from './flags.ts'

const run = lazily(() => import('../commands/run.ts'))
const graph = lazily(() => import('../commands/graph.ts'))
const replay = lazily(() => import('../commands/replay.ts'))
const evaluate = lazily(() => import('../commands/evaluate.ts'))
const tools = lazily(() => import('../commands/tools.ts'))

/** The commands for writing and trying graphs. */
export function buildCommands(program: Command, declare: Declare): void {
  declare(program, 'run <file> [input]', 'run the graph in a TypeScript file', run('run'))
    .option('--input <json>', 'the input: JSON for a graph, text for an agent, or - for stdin')
    .option('--graph <name>', 'which one, if the file exports several')
    .option('--thread <name>', 'the thread whose history its agents share')
    .option('--id <id>', 'name the run; the same id gives the same run again')
    .option('--wait', 'stay through its sleeps')
  declare(program, 'graph [file]', "draw a file's graph, or the command's own", graph('graph')).option(
    '--graph <name>',
    'which one, if the file exports several',
  )
  declare(
    program,
    'evaluate <file>',
    'score an agent on the cases that its file exports',
    evaluate('evaluateFile'),
  ).option('--graph <name>', 'which one, if the file exports several')
  declare(
    program,
    'replay <file> <run>',
    'find where a graph differs from a run or its export',
    replay('replayRun'),
  ).option('--graph <name>', 'which one, if the file exports several')

  const group = program.command('tools').description('list, search, inspect and call tools')
  declare(group, 'list', 'list every tool', tools('listTools'))
  declare(group, 'search <query...>', 'find the tools that fit a need', tools('searchTools')).option(
    '--limit <count>',
    'how many',
    wholeNumber(1),
    5,
  )
  declare(group, 'schema <name>', "print a tool's schema", tools('showSchema')).option(
    '--format <vendor>',
    'as openai or anthropic takes it',
    oneOf(['openai', 'anthropic']),
  )
  declare(group, 'call <name> [args]', 'call a tool with JSON (- for stdin)', tools('callTool')).option(
    '--id <id>',
    'name the call; the same id gives the same result again',
  )
}
