import { expect, test } from 'vitest'
import { obstacleTo, spendingActions } from './obstacle.ts'

const scope = { venue: 'kraken', account: 'main', mode: 'live' }
const spend = [{ asset: 'BTC', amount: '1', usd: '65000' }]
const sale = { scope, spend, purpose: { kind: 'exit', gives: { asset: 'BTC', amount: '1' }, gets: { asset: 'USD' } } }
const spent = {
  budgets: [{ name: 'maxPerDayUsd', unit: 'USD', limit: '500', used: '500', remaining: '0' }],
  frozen: { reason: 'A test.' },
}
const obstacle = (action, positions, ledger = spent) =>
  obstacleTo(spendingActions({ actions: [action] }, positions), ledger)

test('no limit or freeze turns Approve off for the sale of a position, or for a cancel', () => {
  expect(obstacle(sale, [{ venue: 'kraken', asset: 'BTC', amount: '1' }])).toBeUndefined()
  expect(obstacle({ scope, spend, purpose: { kind: 'cancel' } }, [])).toBeUndefined()
})

test('selling more than the position is spending', () => {
  const half = [{ venue: 'kraken', asset: 'BTC', amount: '0.5' }]
  expect(obstacle(sale, half)).toBe('Trading is frozen: A test.')
  expect(obstacle(sale, half, { budgets: spent.budgets })).toBe(
    '24-hour limit: this takes $65,000.00, and $0.00 is left.',
  )
})
