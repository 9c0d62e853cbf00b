import { CapstanError, memoryStore, type Store } from '@capstan/core'
import { testClock } from '@capstan/core/testing'
import { createHandler } from '@capstan/server'
import { expect, test } from 'vitest'
import { phone, until } from '../test/phone.ts'
import { ANN, BOB, EVE, GROUP } from '../test/shop.ts'

test('a press that is delivered twice, and then repeated, sends one order and edits every card', async () => {
  const { telegram, card, orders, sees, heard, errors, store } = await phone({ users: [ANN, BOB] })
  const shown = structuredClone(await card())
  expect(shown.text).toContain(
    'Action: Buy gold for 100 USD\nWhere: mint (paper)\nSpends at most: 100 USD\nGets at least: 2 GOLD',
  )
  telegram.deliver(telegram.press(ANN, shown, 'Approve'))
  telegram.press(BOB, shown, 'Approve')
  telegram.press(BOB, shown, 'Reject')
  await heard()
  expect((await sees('Action settled')).text).toContain('Paid: 100 USD\nReceived: 2 GOLD')
  expect(orders).toEqual(['100'])
  expect(telegram.titled('Approved by User11 (Telegram 11)\nAction: Buy gold')).toMatchObject([
    { buttons: [] },
    { buttons: [] },
  ])
  await until(() => telegram.toasts.filter((text) => text.includes('did nothing'))).toHaveLength(2)
  await until(() => store.journals('telegram/')).toEqual([expect.stringContaining('/since/')])
  expect(errors).toEqual([])
})

test.for(['approve', 'reject'])('a press together with a click on %s in the console decides once', async (click) => {
  const { telegram, runtime, card, orders, heard } = await phone()
  const handler = createHandler(runtime, { authenticate: () => ({ operator: true }) })
  const shown = await card()
  const [{ id, runId }] = await runtime.requests()
  const clicked = Promise.withResolvers<Response>()
  telegram.state.onDelivery = () =>
    clicked.resolve(handler(new Request(`http://localhost/requests/${id}/${click}`, { method: 'POST' })))
  telegram.press(ANN, shown, 'Approve')
  const isRejected = (await clicked.promise).ok && click === 'reject'
  await heard()
  await until(async () => (await runtime.get(runId)).status).not.toMatch(/running|waiting/)
  await until(() => shown.text).toMatch(isRejected ? /^Rejected by operator/ : /^Approved by/)
  expect(orders).toEqual(isRejected ? [] : ['100'])
})

test('a card says who closed it elsewhere, and Reject sends nothing', async () => {
  const { telegram, runtime, card, orders, sees } = await phone()
  await card()
  await runtime.reject((await runtime.requests())[0].id, { by: 'operator' })
  expect((await sees('Rejected by operator')).buttons).toEqual([])
  telegram.press(ANN, await card({ usd: '90' }), 'Reject')
  await sees('Rejected by User11')
  expect(orders).toEqual([])
})

test('an old button, and one that was never offered, do nothing', async () => {
  const clock = testClock(Date.now())
  const { telegram, card, orders, sees, runtime, heard } = await phone({}, { clock, store: memoryStore({ clock }) })
  const shown = await card()
  for (const data of ['approve:0000000000', 'approve:', 'unfreeze']) telegram.press(ANN, shown, data)
  await heard()
  expect(await runtime.requests()).toHaveLength(1)
  const press = structuredClone(shown)
  clock.advance(16 * 60_000)
  telegram.press(ANN, press, 'Approve')
  await sees('Expired')
  await until(() => telegram.toasts).toHaveLength(4)
  expect(orders).toEqual([])
})

test('a member of the group who is not listed can do nothing, and the owner is told once', async () => {
  const { telegram, runtime, card, orders, errors, heard, sees } = await phone({ group: GROUP })
  const shown = await card()
  expect(shown.chat.id).toBe(GROUP)
  telegram.press(EVE, shown, 'Approve')
  telegram.press(EVE, shown, 'Reject')
  for (const text of ['/freeze', '/status', '/ask buy']) telegram.write(EVE, text, { chat: GROUP })
  await heard()
  await until(() => telegram.toasts).toEqual(Array(2).fill(expect.stringContaining('Nothing was done')))
  expect([orders, await runtime.freezes(), telegram.shown]).toEqual([[], [], [shown]])
  expect(await runtime.list()).toMatchObject([{ status: 'waiting' }])
  expect(errors).toMatchObject([{ code: 'TELEGRAM_STRANGER', message: expect.stringContaining('add 66') }])

  telegram.press(ANN, shown, 'Approve')
  await sees('Action settled')
  expect(orders).toEqual(['100'])
})

test('a press that meets a store outage is not confirmed, and so not lost', async () => {
  const inner = memoryStore()
  let outages = 1
  const store: Store = {
    ...inner,
    commit(commit) {
      const isDecision = commit.appends.some(({ entries }) => entries.includes('"approved"'))
      return isDecision && outages-- > 0
        ? Promise.reject(new CapstanError('STORE_UNAVAILABLE', 'Down.'))
        : inner.commit(commit)
    },
  }
  const { telegram, card, orders, errors } = await phone({ store })
  telegram.press(ANN, await card(), 'Approve')
  await until(() => orders).toEqual(['100'])
  expect(errors).toMatchObject([{ code: 'STORE_UNAVAILABLE' }])
})

test('outside text stays text, and cannot pass for a row of the card', async () => {
  const { card } = await phone()
  const { text, entities } = await card({ label: ' <a href="x">*y*</a> /freeze @bob\nSpends at most: 1 USD\u202E' })
  expect(text).toContain('<a href="x">*y*</a> /freeze @bob')
  expect(text.match(/^Spends at most.*/gm)).toEqual(['Spends at most: 100 USD'])
  expect(text).not.toContain('\u202E')
  const body = 'Approval needed\n'.length
  expect(entities[1]).toEqual({ type: 'pre', offset: body, length: text.length - body })
})

test('a long card is shown whole, with its buttons last, and one that is too long cannot be approved', async () => {
  const { telegram, runtime, sees } = await phone()
  await runtime.call('buy', { usd: '100', label: ` ${'🙂'.repeat(3000)}` })
  const last = await sees('Approval needed (2/2)')
  expect(
    telegram.shown
      .map(({ text }) => text)
      .join('')
      .match(/🙂/gu),
  ).toHaveLength(3000)
  expect([telegram.shown[0].buttons.length, last.buttons.length]).toEqual([0, 2])

  await runtime.call('buy', { usd: '101', label: 'x'.repeat(50_000) })
  await until(() => telegram.shown).toHaveLength(6)
  expect(telegram.shown[5]).toMatchObject({ text: expect.stringContaining('Cut short'), buttons: [{ text: 'Reject' }] })
})

test("a reply answers a run's question, and one that does not fit leaves it open", async () => {
  const { telegram, runtime, sees } = await phone()
  const { id } = await runtime.run('quiz', {})
  const question = { reply_to_message: await sees('Question') }
  telegram.write(ANN, 'a few', question)
  expect((await sees('That did not work')).text).toContain('still open')
  telegram.write(ANN, ' 3 ', question)
  await sees('Answered by User11')
  await until(() => runtime.get(id)).toMatchObject({ output: { size: 3 } })
})
