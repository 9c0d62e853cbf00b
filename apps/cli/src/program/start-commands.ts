import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'

const ask = lazily(() => import('../commands/ask.ts'))
const chat = lazily(() => import('../commands/chat.ts'))
const demo = lazily(() => import('../commands/demo.ts'))
const trader = lazily(() => import('../demo/trader.ts'))
const init = lazily(() => import('../commands/init.ts'))
const doctor = lazily(() => import('../commands/doctor.ts'))

/** The commands of the first day. */
export function startCommands(program: Command, declare: Declare): void {
  declare(program, 'ask [question...]', 'answer one question', ask('ask'))
    .option('--thread <name>', 'share history with other questions on this thread')
    .option('--id <id>', 'name the run; the same id gives the same run again')
  declare(program, 'chat', 'talk, with history and approvals', chat('chat')).option(
    '--thread <name>',
    'go on with this thread',
  )
  declare(program, 'demo', 'kill a process in mid-order, and see one order', demo('demo'))
  declare(program, 'demo-trader <job>', 'the process that the demo kills', trader('trade'))
  declare(program, 'init [folder]', 'start a project; overwrites nothing', init('init'))
  declare(program, 'doctor', 'check models, exchanges, RPCs and the store', doctor('doctor')).option(
    '--live',
    'also try, without trading, what a first live day needs',
  )
}
