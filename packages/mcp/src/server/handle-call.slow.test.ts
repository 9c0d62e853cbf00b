import { createRuntime, defineGraph, defineTool, END, field, START } from '@capstan/core'
import { describe, expect, test, vi } from 'vitest'
import { patiently } from '../../test/connect.ts'
import { buy, officialClient, serve, serveExchange, textOf } from '../../test/serve.ts'

const yes = { action: 'accept', content: { approve: true } }
const getResult = (reply) => ({
  name: 'capstan_get_result',
  arguments: JSON.parse(/capstan_get_result with (\{.*\})/.exec(textOf(reply))[1]),
})
const buyTwice = (cex) => [
  defineGraph({ name: 'buy_twice', state: { cost: field<string>() } })
    .node('buy', async ({ cost }, ctx) => {
      await ctx.call(cex.placeOrder, buy(cost).arguments)
      await ctx.call(cex.placeOrder, { ...buy(cost).arguments, symbol: 'ETH/USDT' })
      return {}
    })
    .edge(START, 'buy')
    .edge('buy', END)
    .compile(),
]

describe.each(['legacy', 'modern'])('the official client, %s protocol', (era) => {
  test('every tool is annotated, and a price comes back structured', async () => {
    const { exchange, server } = await serveExchange()
    exchange.setPrice('BTC/USDT', '50000')
    const client = await officialClient(server, era)
    const tools = Object.fromEntries((await client.listTools()).tools.map((tool) => [tool.name, tool]))
    expect(tools.cex_get_price.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false })
    expect(tools.cex_place_order.annotations).toEqual({
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
    })
    expect(Object.keys(tools).filter((name) => !name.startsWith('cex_'))).toEqual(['capstan_get_result'])
    const reply = await client.callTool({ name: 'cex_get_price', arguments: { symbol: 'BTC/USDT' } })
    expect(Number(reply.structuredContent.price)).toBeCloseTo(50000, -2)
  })

  test('an order over the cap, or with a stray argument, is refused before anyone is asked', async () => {
    const { exchange, server } = await serveExchange()
    const onAsk = vi.fn(() => yes)
    const client = await officialClient(server, era, onAsk)
    const denied = await client.callTool(buy('900'))
    expect(denied).toMatchObject({ isError: true, _meta: { 'capstan/result': { status: 'denied' } } })
    const stray = await client.callTool({ ...buy('100'), arguments: { ...buy('100').arguments, limitPrice: '1' } })
    expect([stray.isError, textOf(stray)]).toEqual([true, expect.stringContaining('limitPrice')])
    expect([onAsk.mock.calls, exchange.orders()]).toEqual([[], []])
  })

  test.each([
    ['a yes', yes, 1, 0],
    ['a no', { action: 'decline' }, 0, 0],
    ['an unticked box', { action: 'accept', content: { approve: false } }, 0, 0],
    ['a dismissed form', { action: 'cancel' }, 0, 1],
  ])('%s decides an approval as the user meant', async (_, response, orders, open) => {
    const { exchange, runtime, server } = await serveExchange()
    const onAsk = vi.fn(() => response)
    const reply = await (await officialClient(server, era, onAsk)).callTool(buy('100'))
    expect(onAsk).toHaveBeenCalledOnce()
    expect(onAsk.mock.calls[0][0].message).toMatch(/BTC.*Spends at most: .*USDT.*Mode: sandbox/s)
    expect(reply.isError ?? false).toBe(orders === 0)
    expect([exchange.orders().length, (await runtime.requests()).length]).toEqual([orders, open])
  })

  test('without elicitation the reply gives the command, a retry adds no request, and a tool reports the end', async () => {
    const { exchange, runtime, server } = await serveExchange()
    const client = await officialClient(server, era)
    await client.listTools()
    const [reply, retry] = await Promise.all([client.callTool(buy('100')), client.callTool(buy('100'))])
    const [request, ...others] = await runtime.requests()
    expect(textOf(reply)).toContain(`capstan approve ${request.id}`)
    expect([textOf(retry), others, exchange.orders()]).toEqual([textOf(reply), [], []])
    expect(textOf(await client.callTool(getResult(reply)))).toContain('waiting')

    await runtime.approve(request.id)
    const [order] = exchange.orders()
    expect((await client.callTool(getResult(reply))).structuredContent).toMatchObject({
      id: order.id,
      status: 'filled',
    })
  })

  test('a retry after the client gave up on a slow order does not trade twice', async () => {
    const { exchange, server } = await serveExchange()
    const client = await officialClient(server, era)
    const giveUp = new AbortController()
    const struck = exchange.inject({ kind: 'slow', on: 'order', delayMs: 500 })
    const first = client.callTool(buy('20'), { signal: giveUp.signal }).catch(() => 'gave up')
    await struck
    giveUp.abort()
    expect(await first).toBe('gave up')
    expect(textOf(await client.callTool(buy('20')))).toContain('approval')
    await vi.waitFor(() => expect(exchange.orders()).toHaveLength(1), patiently)
  })

  test('a call with an id gives the same order again', async () => {
    const { exchange, server } = await serveExchange()
    const client = await officialClient(server, era)
    const call = () => client.callTool({ ...buy('20'), _meta: { 'capstan/id': 'one' } })
    const ids = [(await call()).structuredContent.id, (await call()).structuredContent.id]
    expect(exchange.orders().flatMap(({ id }) => [id, id])).toEqual(ids)
  })

  test('a graph is a tool: each of its approvals is asked for, and a retry does not run it again', async () => {
    const { exchange, server } = await serveExchange(buyTwice)
    const onAsk = vi.fn(() => yes)
    const client = await officialClient(server, era, onAsk)
    const call = { name: 'buy_twice', arguments: { cost: '100' } }
    expect((await client.callTool(call)).structuredContent).toEqual({ cost: '100' })
    expect(textOf(await client.callTool(call))).toContain('not run again')
    expect([onAsk.mock.calls.length, exchange.orders().length]).toEqual([2, 2])
  })
})

test('an approval that the server never asked for counts for nothing', async () => {
  const { exchange, runtime, server } = await serveExchange()
  const client = await officialClient(server, 'modern')
  await client.callTool(buy('100'))
  const [{ id, runId }] = await runtime.requests()
  const answered = { ...buy('100'), inputResponses: { approval: yes } }
  expect(textOf(await client.callTool(answered))).toContain('waiting')
  const unsigned = { ...answered, requestState: JSON.stringify({ requestId: id, runId }) }
  await expect(client.callTool(unsigned)).rejects.toThrow('requestState')
  expect(exchange.orders()).toEqual([])
})

test('a tool with no plan is approved on its exact arguments', async () => {
  const input = { type: 'object', properties: { code: { type: 'string' } } }
  const run = defineTool({ name: 'run', description: 'Runs code.', input, needsApproval: true, execute: () => 'ran' })
  const onAsk = vi.fn(() => yes)
  const client = await officialClient(await serve(createRuntime({ tools: [run] })), 'modern', onAsk)
  await client.callTool({ name: 'run', arguments: { code: 'if a:\n  b()\u202E\u{E0041}' } })
  expect(onAsk.mock.calls[0][0].message).toContain(String.raw`Call: run {"code":"if a:\n\u0020 b()\u202e\udb40\udc41"}`)
})

test('a misspelt option is refused, since it may be the one that names the user', async () => {
  await expect(serve(createRuntime(), { userId: 'ann' })).rejects.toThrow('Did you mean "user"?')
})

test("a client with no user cannot read a named user's result", async () => {
  const { runtime, server } = await serveExchange()
  await runtime.call('cex_place_order', buy('100').arguments, { user: 'ann', id: 'hers' })
  const [{ id }] = await runtime.list({ user: 'ann' })
  const client = await officialClient(server, 'modern')
  expect(textOf(await client.callTool({ name: 'capstan_get_result', arguments: { id } }))).toContain('RUN_NOT_FOUND')
})

test.each(['legacy', 'modern'])('a long call reports progress (%s)', async (era) => {
  const heard = Promise.withResolvers()
  const wait = defineTool({
    name: 'wait',
    description: 'Waits.',
    input: { type: 'object' },
    execute: () => heard.promise,
  })
  const client = await officialClient(await serve(createRuntime({ tools: [wait] })), era)
  const reply = await client.callTool({ name: 'wait' }, { onprogress: () => heard.resolve('heard') })
  expect(textOf(reply)).toBe('heard')
})

test('a graph that has bought still sells when its host gives up', async () => {
  const host = new AbortController()
  const { exchange, runtime, server } = await serveExchange((cex) => [
    defineGraph({ name: 'round_trip', state: { done: field(false) } })
      .node('trade', async (_, ctx) => {
        await ctx.call(cex.placeOrder, buy('20').arguments)
        await ctx.step('outlast the host', () => {
          host.abort()
          return new Promise((resolve) => setTimeout(resolve, 300))
        })
        await ctx.call(cex.placeOrder, { symbol: 'BTC/USDT', side: 'sell', type: 'market', amount: '0.0003' })
      })
      .edge(START, 'trade')
      .edge('trade', END)
      .compile(),
  ])
  const client = await officialClient(server, 'legacy')
  await expect(client.callTool({ name: 'round_trip' }, { signal: host.signal })).rejects.toThrow()
  await vi.waitFor(async () => expect((await runtime.list())[0].status).not.toBe('running'), patiently)
  expect(exchange.orders().map(({ side }) => side)).toEqual(['buy', 'sell'])
})

test('a client sees only what a tool shows a model, and a number that was rounded is refused', async () => {
  const who = defineTool({
    name: 'who',
    description: 'Finds a customer.',
    input: { type: 'object', properties: { id: { type: 'number' } } },
    needsApproval: ({ id }) => id === 2,
    execute: () => ({ name: 'Ann', card: '4242' }),
    toModelOutput: ({ name }) => name,
  })
  const client = await officialClient(await serve(createRuntime({ tools: [who] })), 'modern', () => yes)
  const ask = (id) => client.callTool({ name: 'who', arguments: { id } })
  for (const reply of [await ask(1), await ask(2)]) {
    expect([textOf(reply), reply.structuredContent]).toEqual(['Ann', undefined])
  }
  expect(textOf(await ask(2 ** 60))).toContain('Send it as a string')
})
