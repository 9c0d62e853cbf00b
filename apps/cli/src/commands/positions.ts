import { CapstanError, decimal } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { describeFreeze } from '../render/freeze.ts'
import { describePositions } from '../render/positions.ts'
import { withSession } from '../session/session.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'

/** `capstan positions`. */
export function listPositions(options: Flags): Promise<ExitCode> {
  return withSession(options, {}, async ({ runtime, settings: { mode }, toolbox }) => {
    const { user } = options
    await toolbox.loadVenues()
    const positions = await runtime.positions({ user, mode })
    if (options.json) printJson(positions)
    else if (positions.length > 0) print(`Positions (${mode})\n${describePositions(positions)}`)
    else print(`There are no ${mode} positions. "capstan adopt" makes one of coins that you already hold.`)
    for (const freeze of await runtime.freezes({ user, mode })) note(describeFreeze(freeze), 'yellow')
    return EXIT.done
  })
}

/** `capstan adopt`. */
export function adopt(
  options: Flags & { venue: string; asset: string; amount: string; averageCost?: string; account?: string },
): Promise<ExitCode> {
  const { venue, asset, amount, averageCost, account, user } = options
  if (averageCost === undefined && !decimal(amount).isZero()) {
    throw new CapstanError('USAGE', 'A position needs its cost.', {
      hint: 'Add --average-cost with what one unit cost in USD.',
    })
  }
  return withSession(options, {}, async ({ runtime, settings: { mode }, toolbox }) => {
    await toolbox.loadVenues()
    const held = await runtime.adopt({ user, mode, venue, account, asset, amount, averageCostUsd: averageCost })
    const cost = averageCost === undefined ? '' : `, at ${held.averageCostUsd} USD each`
    if (options.json) printJson(held)
    else print(safeLine(`The ${mode} position on ${held.venue} is now ${held.amount} ${held.asset}${cost}.`))
    return EXIT.done
  })
}
