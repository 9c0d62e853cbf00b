import { expect, test } from 'vitest'
import { api, eventsIn } from '../../test/client.ts'

test('a direct call that did not go through is listed with the failures, page by page', async () => {
  const { ann, shop } = api()
  shop.isShut = true
  await ann.post('/tools/pay/call', { args: { usd: '5000' } }, { 'idempotency-key': 'a-denied' })
  await ann.post('/tools/pay/call', { args: { usd: '5' } }, { 'idempotency-key': 'b-paid' })
  await ann.post('/runs', { graph: 'till', wait: true }, { 'idempotency-key': 'c-failed' })
  await ann.post('/runs/c-failed/send', { name: 'go', wait: true })
  const first = (await ann.get('/runs?outcome=failed&limit=1')).body
  const second = (await ann.get(`/runs?outcome=failed&limit=1&cursor=${first.next}`)).body
  expect([first.runs, second]).toMatchObject([[{ id: 'c-failed' }], { runs: [{ id: 'a-denied' }] }])
  expect((await ann.get('/runs?outcome=done')).body.runs).toMatchObject([{ id: 'b-paid' }])
})

test('`last` gives exactly the end of a run', async () => {
  const { ann } = api()
  const { id } = (await ann.post('/runs', { graph: 'flood', input: { count: 50 }, wait: true })).body
  const all = eventsIn((await ann.get(`/runs/${id}/events`)).body)
  for (const last of [1, 7, all.length - 1, all.length, 500]) {
    expect(eventsIn((await ann.get(`/runs/${id}/events?last=${last}`)).body)).toEqual(all.slice(-last))
  }
})

test('a backtest takes only what was offered, runs alone, and can be stopped', async () => {
  const signals: AbortSignal[] = []
  const backtester = {
    offer: async () => ({ graphs: [{ name: 'quiz', input: {} }], candles: ['btc.csv'] }),
    run: (_, signal: AbortSignal) => new Promise<object>(() => signals.push(signal)),
  }
  const { operator } = api({ backtester })
  expect((await operator.post('/backtests', { graph: 'till' })).status).toBe(400)
  expect((await operator.post('/backtests', { graph: 'quiz', candles: ['../capstan.yaml'] })).status).toBe(400)
  const { id } = (await operator.post('/backtests', { graph: 'quiz', candles: ['btc.csv'] })).body
  expect((await operator.post('/backtests', { graph: 'quiz' })).status).toBe(429)
  expect((await operator.post(`/backtests/${id}/cancel`)).body.status).toBe('cancelled')
  expect(signals.map(({ aborted }) => aborted)).toEqual([true])
})
