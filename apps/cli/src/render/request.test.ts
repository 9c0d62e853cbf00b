import { expect, test } from 'vitest'
import { sandboxDesk } from '../../../../packages/toolkit-cex/test/desk.ts'
import { describeRequest } from './request.ts'

test.each(['\n', '\r', '\u2028'])('a line break (%j) in a summary stays one, and cannot begin a row', (lineBreak) => {
  const request = { kind: 'question', id: 'q', summary: `Run ls # harmless${lineBreak}touch notes?` }
  expect(describeRequest(request)).toBe('Question [q]: Run ls # harmless\n  | touch notes?')
})

test.each([
  [{ stopPrice: '45000' }, 'Gets (estimate)'],
  [{ stopPrice: '45000', price: '44900' }, 'Gets at least'],
])('a sell stop with %j shows a minimum only if the exchange enforces one', async (prices, label) => {
  const { call } = await sandboxDesk({ runtime: { policy: () => ({ verdict: 'ask', reason: 'To see.' }) } })
  const { request } = await call('placeOrder', {
    symbol: 'BTC',
    side: 'sell',
    type: 'stop',
    amount: '0.002',
    ...prices,
  })
  expect(describeRequest(request).match(/Gets \S+( least)?/g)).toEqual([label])
})
