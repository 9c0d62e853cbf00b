import { createHandler } from '@capstan/server'
import { expect, test } from 'vitest'
import { bracketOn } from '../../../../packages/toolkit-cex/test/bracket-venue.ts'
import { orders } from '../../../../packages/toolkit-cex/test/venue-desk.ts'

// The server cancels an order by the exchange toolkit's tool, and this package has both.
const args = { id: '8001', symbol: 'BTC/USDT' }

/** A live account that users share, on which Ann has a stop. */
async function sharedAccount() {
  const { runtime, ok, sent } = await bracketOn('okx')
  const position = { venue: 'okx', asset: 'BTC', amount: '0.002', averageCostUsd: '50000' }
  await runtime.adopt({ ...position, user: 'ann', mode: 'live' })
  await ok('placeOrder', orders.stop, { user: 'ann' })
  const handler = createHandler(runtime, {
    authenticate: ({ headers }) => headers.get('x-user') ?? { operator: true },
    mode: 'live',
  })
  async function post(user: string | undefined, path: string, body: object, key = crypto.randomUUID()) {
    const headers = { 'content-type': 'application/json', 'idempotency-key': key, ...(user && { 'x-user': user }) }
    const init = { method: 'POST', headers, body: JSON.stringify(body) }
    return (await handler(new Request(`http://localhost${path}`, init))).json()
  }
  const cancel = (user?: string, key?: string) => post(user, '/tools/cex_cancel_order/call', { args }, key)
  return { post, cancel, cancels: () => sent().filter(({ route }) => /cancel/.test(route)).length }
}

test("on a shared live account, another user's stop is cancelled only once the operator approves", async () => {
  const { post, cancel, cancels } = await sharedAccount()
  const { request } = await cancel('bob')
  expect(cancels()).toBe(0)
  const approve = (user?: string) => post(user, `/requests/${request.id}/approve`, { wait: true })
  expect([(await approve('bob')).error.code, cancels()]).toEqual(['OPERATOR_ONLY', 0])
  expect([(await approve()).status, cancels()]).toEqual(['done', 1])
})

test.each(['ann', undefined])('its owner or the operator (%s) cancels it at once, and only once', async (user) => {
  const { cancel, cancels } = await sharedAccount()
  const [first, repeat] = await Promise.all([cancel(user, 'one'), cancel(user, 'one')])
  expect([first, repeat]).toMatchObject([{ status: 'ok', output: { status: 'cancelled' } }, first])
  expect([(await cancel(user, 'two')).status, cancels()]).toEqual(['error', 1])
})
