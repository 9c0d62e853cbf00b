import type { Holding } from '@capstan/core'
import type { Bracket } from './bracket.ts'
import { tallyOf } from './tally.ts'

/**
 * The sales of brackets' coins that the position does not reflect yet. A bracket notes a fill before the ledger does, so
 * after a crash between the two the position is too large by up to this much.
 */
export function unsettledSales(holding: Holding | undefined, brackets: readonly Bracket[]): Holding['exits'] {
  const stops = brackets.flatMap((bracket) => tallyOf(bracket).stops.map(({ key }) => key))
  return (holding?.exits ?? []).filter(
    ({ key, bracket }) => (bracket || brackets.some(({ orders }) => orders.has(key))) && !stops.includes(key),
  )
}
