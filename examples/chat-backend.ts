// A chat backend in which each user has their own API key, exchange account and spending limits.
import { createRuntime, defineAgent, type Run, spendPolicy } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { startExchange } from '@capstan/sandbox/exchange'
import { bearerToken, serve } from '@capstan/server'
import { cexToolkit } from '@capstan/toolkit-cex'

// In a real service, these rows come from your database.
const users = {
  ann: {
    key: crypto.randomUUID(),
    exchange: await startExchange(),
    limits: { askAboveUsd: '50', maxPerDayUsd: '500' },
  },
  bob: { key: crypto.randomUUID(), exchange: await startExchange(), limits: { askAboveUsd: '10', maxPerDayUsd: '20' } },
}
function find(user: string | undefined) {
  if (user === 'ann' || user === 'bob') return users[user]
  throw new Error(`There is no user ${user}.`)
}

// It stands in for a real model, such as openai(): it places the order, then says that it has finished.
const order = { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' }
const model = scriptedModel(({ messages }) =>
  messages.at(-1)?.role === 'user' ? { calls: [{ name: 'cex_place_order', args: order }] } : 'Finished.',
)

const cex = cexToolkit({ exchanges: { sandbox: (user) => find(user).exchange.config }, trading: 'live' })
const runtime = createRuntime({
  graphs: [defineAgent({ name: 'trader', model, tools: [cex] })],
  policy: spendPolicy((user) => find(user).limits),
})
const authenticate = bearerToken({ ann: users.ann.key, bob: users.bob.key })
const server = await serve(runtime, { port: 0, mode: 'sandbox', authenticate, directCalls: false })

// The rest is what a front end would do.
function post(user: string, path: string, body: object): Promise<Response> {
  const headers = { authorization: `Bearer ${find(user).key}`, 'content-type': 'application/json' }
  return fetch(server.url + path, { method: 'POST', headers, body: JSON.stringify({ ...body, wait: true }) })
}
async function chat(user: string, input: string): Promise<Run> {
  return (await (await post(user, '/runs', { graph: 'trader', input, thread: 'main' })).json()) as Run
}

const [request] = (await chat('ann', 'Buy 100 USDT of BTC')).requests
console.log(`Ann is asked: ${request?.summary}`)
console.log(`Bob tries to approve it: ${(await post('bob', `/requests/${request?.id}/approve`, {})).status}`)
console.log(`Ann approves it: ${(await post('ann', `/requests/${request?.id}/approve`, {})).status}`)

const [action] = (await chat('bob', 'Buy 100 USDT of BTC')).actions
console.log(`Bob's own order is ${action?.status}: ${action?.error?.message}`)
console.log(`Orders: Ann ${users.ann.exchange.orders().length}, Bob ${users.bob.exchange.orders().length}`)

await server.close()
