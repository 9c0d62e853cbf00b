import { decimal, type Position } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'
import { table } from './table.ts'

/** Positions as a table in USD, with their totals and whatever is incomplete about them. */
export function describePositions(positions: readonly Position[]): string {
  const accounts = new Set(positions.map(({ venue, account }) => `${venue} ${account}`))
  const hasTwoAccounts = accounts.size > new Set(positions.map(({ venue }) => venue)).size
  const rows = positions.map((position) => [
    hasTwoAccounts ? `${position.venue} (${position.account})` : position.venue,
    position.address ? `${position.asset} (${position.address})` : position.asset,
    position.amount,
    isOpen(position) ? unitPrice(position.averageCostUsd) : '-',
    ...figuresOf(position).map((figure) => (figure === undefined ? 'no price' : cents(figure))),
  ])
  const totals = [0, 1, 2].map((column) => {
    const figures = positions.map((position) => figuresOf(position)[column])
    const sum = figures.reduce((total, figure) => total.plus(figure ?? 0), decimal(0))
    return `${cents(`${sum}`)}${figures.includes(undefined) ? ' (partial)' : ''}`
  })
  const header = ['VENUE', 'ASSET', 'AMOUNT', 'AVERAGE COST', 'VALUE', 'UNREALISED', 'REALISED']
  const caveats = positions.flatMap(({ asset, venue, partial }) =>
    partial ? [safeLine(`${asset} on ${venue}: ${partial}`)] : [],
  )
  return [table([header, ...rows, ['Total, in USD', '', '', '', ...totals]]), ...caveats].join('\n')
}

const isOpen = ({ amount }: Position): boolean => !decimal(amount).isZero()

function figuresOf(position: Position): (string | undefined)[] {
  const { valueUsd, unrealisedUsd, realisedUsd } = position
  return isOpen(position) ? [valueUsd, unrealisedUsd, realisedUsd] : ['0', '0', realisedUsd]
}

const CENTS = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
})
const UNIT = new Intl.NumberFormat('en-US', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 5,
  roundingPriority: 'morePrecision',
})

const cents = (figure: string): string => CENTS.format(figure as `${number}`)
const unitPrice = (figure: string): string => UNIT.format(figure as `${number}`)
