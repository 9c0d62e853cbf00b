import { expect, test } from 'vitest'
import { single } from '../../test/graphs.ts'
import { trading } from '../../test/market.ts'
import { defineAgent, registerSecret } from '../index.ts'
import { scriptedModel } from '../testing/index.ts'

const LIMITS = { askAboveUsd: '200', maxPerActionUsd: '500' }
const buying = (amount) => ({ side: 'buy', amount })

test('an amended action is judged and asked anew, and only its new form is sent', async () => {
  const { runtime, orders } = trading(LIMITS)
  const graph = single((ctx) => ctx.call('order', buying('4'), { note: 'A breakout.' }))
  const [first] = (await runtime.run(graph, {})).requests
  const [second, ...more] = (await runtime.amend(first.id, buying('1'))).requests
  expect([second, more]).toMatchObject([{ summary: 'buy 1 BTC', args: buying('1'), note: 'A breakout.' }, []])
  await expect(runtime.approve(first.id)).rejects.toThrow('already amended')
  await expect(runtime.amend(first.id, buying('2'))).rejects.toThrow('already amended')
  expect(await runtime.approve(second.id)).toMatchObject({ status: 'done', actions: [{ args: buying('1') }] })
  expect(orders).toMatchObject([{ amount: '1' }])
})

test('a call with `ask` waits for a person where the policy allows it, and passes no limit', async () => {
  const { runtime, orders } = trading(LIMITS)
  const run = (amount, ask) =>
    runtime.run(
      single((ctx) => ctx.call('order', buying(amount), { ask })),
      {},
    )
  const { requests } = await run('1', 'It is a guess.')
  expect([requests, orders]).toMatchObject([[{ reason: 'It is a guess.' }], []])
  await runtime.approve(requests[0].id)
  expect((await run('6', 'It is a guess.')).error.code).toBe('OVER_ACTION_LIMIT')
  for (const ask of [true, ' ']) expect((await run('1.5', ask)).error.code).toBe('INVALID_OPTION')
  expect(orders).toMatchObject([{ amount: '1' }])
})

test('an amendment passes no limit', async () => {
  const { runtime, buy, orders } = trading(LIMITS)
  const { actions } = await runtime.amend((await buy('4')).request.id, buying('6'))
  expect([actions, orders]).toMatchObject([[{ error: { code: 'OVER_ACTION_LIMIT' } }], []])
})

test('an amendment that the action refuses, or an unknown option, changes nothing', async () => {
  const { runtime, buy } = trading(LIMITS)
  const { request } = await buy('4')
  await expect(runtime.amend(request.id, 'less')).rejects.toMatchObject({ code: 'INVALID_ARGUMENTS' })
  await expect(runtime.amend(request.id, buying('a lot'))).rejects.toThrow('not a decimal')
  await expect(runtime.approve(request.id, { args: buying('1') })).rejects.toMatchObject({ code: 'INVALID_OPTION' })
  expect(await runtime.requests()).toEqual([request])
})

test('a note is stored without secrets, and cut', async () => {
  registerSecret('a-secret-in-a-note')
  const { runtime } = trading(LIMITS)
  const graph = single((ctx) => ctx.call('order', buying('4'), { note: `a-secret-in-a-note ${'x'.repeat(5000)}` }))
  const { requests, actions } = await runtime.run(graph, {})
  expect(requests[0].note).toMatch(/^\W?redacted.{1900,1999}…$/i)
  expect(actions[0].note).toBe(requests[0].note)
})

test("an agent's words are its orders' note, and the second of two equal orders asks", async () => {
  const { runtime, tools, orders } = trading(LIMITS)
  const call = { name: 'order', args: buying('1') }
  const model = scriptedModel([{ text: 'It looks cheap.', calls: [call, call] }, 'Done.'])
  const { requests, actions } = await runtime.run(defineAgent({ name: 'a', model, tools }), 'Buy.')
  expect(requests).toMatchObject([{ note: 'It looks cheap.', reason: expect.stringContaining(actions[0].key) }])
  expect(orders).toHaveLength(1)
})
