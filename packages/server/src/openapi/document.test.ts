import { expect, test } from 'vitest'
import { z } from 'zod'
import { api, eventsIn, fill, gold } from '../../test/client.ts'
import { routes } from '../routes/index.ts'

test('the document is public, lists every route, and has no dangling reference', async () => {
  const { body } = await api().stranger.get('/openapi.json')
  for (const { method, path, id } of routes) expect(body.paths[path][method.toLowerCase()].operationId).toBe(id)
  const references = [...JSON.stringify(body).matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)]
  expect(references.length).toBeGreaterThan(routes.length)
  for (const [, name] of references) expect(Object.keys(body.components.schemas)).toContain(name)
})

test("every route's real reply fits the published schema", async () => {
  const backtester = {
    offer: async () => ({ graphs: [{ name: 'quiz', input: {} }], candles: [] }),
    run: async () => ({ metrics: {} }),
  }
  const { ann, operator, shop } = api(
    { backtester },
    { schedules: [{ name: 'daily', graph: 'quiz', cron: '@daily', user: 'ann' }] },
  )
  shop.isShut = true
  const failed = (await ann.post('/runs', { graph: 'till', wait: true })).body
  await ann.post(`/runs/${failed.id}/send`, { name: 'go', wait: true })
  const wrong = (await ann.post('/tools/pay/call', { args: { usd: '400' } })).body.request
  const unwanted = (await ann.post('/tools/pay/call', { args: { usd: '300' } })).body.request
  const { question, approval, unknown } = await fill(ann)
  const backtest = (await operator.post('/backtests', { graph: 'quiz' })).body
  const document = JSON.parse(
    JSON.stringify((await ann.get('/openapi.json')).body).replaceAll('components/schemas', '$defs'),
  )
  const params: Record<string, string> = {
    approveRequest: approval.id,
    answerRequest: question.id,
    settleRequest: unknown.id,
    retryRun: failed.id,
    amendRequest: wrong.id,
    getGraph: 'echo',
    getBacktest: backtest.id,
    cancelBacktest: backtest.id,
    getTool: 'pay',
    callTool: 'pay',
    getThread: 'diary',
    cancelRun: (await ann.post('/runs', { graph: 'quiz', input: { topic: 'e' } })).body.id,
    rejectRequest: unwanted.id,
  }
  const bodies: Record<string, object> = {
    startRun: { graph: 'echo', input: 'hi', wait: true },
    updateRun: { state: { topic: 'e' } },
    sendMessage: { name: 'go' },
    amendRequest: { args: { usd: '200' } },
    adoptPosition: gold,
    closePosition: { venue: gold.venue, asset: gold.asset },
    startBacktest: { graph: 'quiz' },
    forkRun: { at: 'ask' },
    answerRequest: { value: 3 },
    settleRequest: { outcome: { status: 'done' }, wait: true },
    callTool: { args: { usd: '5000' } },
  }

  for (const { id, method, path, replyType } of routes) {
    const streams = replyType === 'text/event-stream'
    const url = path.replace(/\{\w+\}/, params[id] ?? 'mine') + (streams ? '?follow=false' : '')
    const { status, body } = await (path.startsWith('/backtests') ? operator : ann).call(method, url, bodies[id])
    const [{ schema }] = Object.values(document.paths[path][method.toLowerCase()].responses[200].content)
    const published = z.fromJSONSchema({ ...schema, $defs: document.components.schemas })
    expect(status, id).toBe(200)
    expect(published.safeParse(streams ? eventsIn(body)[0] : body).error, id).toBeUndefined()
    expect(published.safeParse({}).success, id).toBe(false)
  }
})
