import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { oneOf } from './flags.ts'

const requests = lazily(() => import('../commands/requests.ts'))
const steer = lazily(() => import('../commands/steer.ts'))

/** The commands that give runs what they need from a person. */
export function decideCommands(program: Command, declare: Declare): void {
  declare(program, 'approvals', 'list what is waiting for a person', requests('listRequests'))
  declare(program, 'approve <id>', 'approve a request and go on with its run', requests('approve'))
  declare(program, 'reject <id>', 'reject a request', requests('reject')).option('--reason <text>', 'tell the run why')
  declare(program, 'amend <id> <changes>', 'change the arguments of a request, with JSON', requests('amend'))
  declare(program, 'answer <id> <value...>', "answer a run's question", requests('answer'))
  declare(program, 'settle <id>', 'say what became of an unknown outcome', requests('settle'))
    .argument('<outcome>', 'done, failed or not-done', oneOf(['done', 'failed', 'not-done']))
    .option('--reason <text>', 'why it failed or was not done')
    .option('--output <json>', 'what a done action returns to its run')
    .option('--spent <json>', 'what it spent: [{"asset","amount","usd"}] (default: the worst case)')
  declare(program, 'send <run> <name> [data]', 'send a run a message, with JSON (- for stdin)', steer('send')).option(
    '--id <id>',
    'name the message; a second with this id does nothing',
  )
}
