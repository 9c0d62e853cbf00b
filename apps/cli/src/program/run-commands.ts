import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { age, oneOf, wholeNumber } from './flags.ts'

const RUN_STATUSES = ['running', 'waiting', 'done', 'failed', 'cancelled']

const runs = lazily(() => import('../commands/runs.ts'))
const steer = lazily(() => import('../commands/steer.ts'))
const assign = lazily(() => import('../commands/assign.ts'))
const fork = lazily(() => import('../commands/fork.ts'))
const replay = lazily(() => import('../commands/replay.ts'))

/** The commands under `capstan runs`. */
export function runCommands(group: Command, declare: Declare): void {
  declare(group, 'list', 'list runs, newest first', runs('listRuns'))
    .option('--status <status>', RUN_STATUSES.join(', '), oneOf(RUN_STATUSES))
    .option('--graph <name>', 'only runs of this graph')
    .option('--thread <name>', 'only runs on this thread')
    .option('--limit <count>', 'how many', wholeNumber(1), 20)
    .option('--after <id>', 'the last run of the page before')
  declare(group, 'show <id>', "show a run's timeline, with durations and tokens", runs('showRun'))
  declare(group, 'resume <id>', 'go on with a run that was cut off', runs('resumeRun')).option(
    '--wait',
    'stay through its sleeps',
  )
  declare(group, 'retry <id>', 'go on with a failed run, at the node that failed', steer('retryRun')).option(
    '--wait',
    'stay through its sleeps',
  )
  declare(group, 'update <id> <fields>', "change a run's state, with JSON (- for stdin)", steer('updateRun'))
  declare(group, 'fork <run>', "start a new run from before a node's last visit", fork('forkRun'))
    .requiredOption('--at <node>', "the node, or the path of a child's node")
    .option('--state <json>', 'an update to its state, or - for stdin')
    .option('--id <id>', 'name the fork; the same id gives the same fork again')
    .option('--wait', 'stay through its sleeps')
  declare(group, 'export <id>', 'print a run as JSON without secrets, for replay', replay('exportRun'))
  declare(group, 'cancel <id>', 'cancel a run', runs('cancelRun'))
  declare(group, 'claim <project>', 'take over what a moved or renamed project left', assign('claimRuns')).option(
    '--run <id>',
    'only this run',
  )
  declare(group, 'release [id]', 'let what a restored backup holds go on', assign('releaseRuns'))
    .option('--schedule <name>', 'this schedule')
    .option('--all', 'every run and schedule')
  declare(group, 'prune', 'delete old finished runs and old laps', runs('pruneRuns'))
    .option('--older-than <age>', 'such as 12h or 7d (default: 30d)', age)
    .option('--keep-last <count>', 'keep this many finished runs, however old', wholeNumber(0))
}
