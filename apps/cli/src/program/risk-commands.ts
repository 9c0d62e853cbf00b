import type { Command } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { oneOf, plainAmount } from './flags.ts'

const positions = lazily(() => import('../commands/positions.ts'))
const freeze = lazily(() => import('../commands/freeze.ts'))

const ONLY = ['--only <mode>', 'in live, paper or sandbox alone', oneOf(['live', 'paper', 'sandbox'])] as const

/** The commands for what is held, and the stop to all new risk. */
export function riskCommands(program: Command, declare: Declare): void {
  declare(program, 'positions', 'show what is held, with its cost and profit', positions('listPositions'))
  declare(program, 'adopt <venue> <asset>', 'make a position of coins that you already hold', positions('adopt'))
    .argument('<amount>', 'the whole position; 0 writes it off', plainAmount)
    .option('--average-cost <usd>', 'what one unit cost', plainAmount)
    .option('--account <name>', 'the account, if it is not the configured one')
  declare(program, 'freeze', 'stop all new risk, in every process', freeze('freeze'))
    .option('--reason <text>', 'why, for whoever finds it frozen')
    .option(...ONLY)
  declare(program, 'unfreeze', 'lift a freeze', freeze('unfreeze')).option(...ONLY)
}
