import { decimal, type Mode, type Position } from '@capstan/core'
import type { Page } from '../pages.ts'
import { toLines } from './rows.ts'

const usd = (amount: string): string => `${decimal(amount).toFixed(2)} USD`

/** Each open position, then the profit of all, closed ones included. */
export function describePositions(positions: Position[], mode: Mode): Page {
  if (positions.length === 0) return { title: `No positions (${mode})`, body: '' }
  const shown = positions.filter(({ amount, partial }) => amount !== '0' || partial)
  const blocks = shown.map(({ amount, asset, venue, averageCostUsd, valueUsd, unrealisedUsd, partial }) =>
    toLines([
      ['Holding', `${amount} ${asset} on ${venue}`],
      ['Average cost', `${decimal(averageCostUsd).toSignificantDigits(8).toFixed()} USD`],
      ['Value', valueUsd ? usd(valueUsd) : 'no price'],
      ['Unrealised', unrealisedUsd && usd(unrealisedUsd)],
      ['Incomplete', partial],
    ]),
  )
  const realised = positions.reduce((sum, { realisedUsd }) => sum.plus(realisedUsd), decimal('0'))
  return { title: `Positions (${mode})`, body: [...blocks, `Realised in all: ${usd(realised.toFixed())}`].join('\n\n') }
}
