import { inspect } from 'node:util'
import { createRuntime, memoryStore } from '@capstan/core'
import { testClock } from '@capstan/core/testing'
import { expect, test } from 'vitest'
import { phone, until } from '../test/phone.ts'
import { ANN, BOB, EVE } from '../test/shop.ts'
import { startTelegram, TOKEN } from '../test/telegram-server.ts'
import { telegramBot } from './index.ts'

test('a 429 is waited out, and no notice is lost, repeated or out of order', async () => {
  const { telegram, runtime, errors } = await phone({ telegram: await startTelegram({ burst: 2 }) })
  telegram.state.throttled = 1
  for (const usd of ['1', '2', '3']) await runtime.call('buy', { usd })
  await until(() => telegram.shown.map(({ text }) => /for (\d)/.exec(text)?.[1])).toEqual(['1', '2', '3'])
  expect([telegram.state.impatient, errors]).toEqual([0, []])
})

test('a chat that is closed or failing holds up no other, and causes no repeat', async () => {
  const telegram = await startTelegram()
  telegram.state.closed.add(EVE)
  telegram.state.failing.add(BOB)
  const { runtime, errors } = await phone({ telegram, users: [EVE, BOB, ANN] })
  await runtime.call('buy', { usd: '1' })
  await until(() => errors.map(({ code }) => code)).toEqual(['TELEGRAM_REFUSED', 'NOTIFY_FAILED'])
  telegram.state.failing.clear()
  await until(() => telegram.shown.map(({ chat }) => chat.id)).toEqual([ANN, BOB])
  expect(errors[0].message).toContain('/start')
})

test('a second program with the same token is explained, in the log and on the phone', async () => {
  const { telegram, errors, sees } = await phone()
  await until(telegram.isPolled).toBe(true)
  const other = await phone({ telegram })
  expect((await sees('This bot may not hear you')).text).toContain('Another program polls')
  expect(errors).toMatchObject([{ code: 'TELEGRAM_CONFLICT' }])
  await other.stop()
  telegram.write(ANN, '/status')
  await sees('All is well')
})

test('processes that share a store take turns to poll, and send each notice once', async () => {
  const first = await phone()
  const { telegram, store } = first
  await until(telegram.isPolled).toBe(true)
  const second = await phone({ telegram, store })
  const card = await second.card()
  await first.stop()
  telegram.press(ANN, card, 'Approve')
  await second.sees('Action settled')
  expect([telegram.shown.length, telegram.state.conflicts, second.orders]).toEqual([2, 0, ['100']])
})

test('a webhook is reported, and left alone', async () => {
  const telegram = await startTelegram()
  telegram.state.webhook = true
  const { errors } = await phone({ telegram })
  await until(() => errors).toMatchObject([
    { code: 'TELEGRAM_CONFLICT', message: expect.stringContaining('has a webhook') },
  ])
})

test('update ids that start again lower are heard', async () => {
  const { telegram, sees, heard } = await phone()
  telegram.write(ANN, '/help')
  await heard()
  const { polls } = telegram.state
  telegram.endPoll()
  await until(() => telegram.state.polls).toBeGreaterThan(polls)
  telegram.state.nextUpdate = 7
  telegram.write(ANN, '/positions')
  await sees('No positions')
})

test('an outage loses no notice, and neither it nor a wrong token puts the token in an error', async () => {
  const telegram = await startTelegram()
  telegram.state.isDown = true
  const { runtime, errors, sees } = await phone({ telegram })
  await runtime.call('buy', { usd: '100' })
  await until(() => errors.map(({ code }) => code).sort()).toEqual(['NOTIFY_FAILED', 'TELEGRAM_UNAVAILABLE'])
  telegram.state.isDown = false
  await sees('Approval needed')
  const wrong = await phone({ telegram, token: `${TOKEN}x` })
  await until(() => wrong.errors).toMatchObject([{ code: 'TELEGRAM_BAD_TOKEN' }])
  expect(inspect([errors, wrong.errors], { depth: null, showHidden: true })).not.toContain(TOKEN.split(':')[1])
})

test('a new bot does not replay old notices', async () => {
  const clock = testClock(Date.now() - 86_400_000)
  const store = memoryStore({ clock })
  const yesterday = createRuntime({ store, clock })
  await yesterday.freeze()
  clock.advance(86_400_000)
  const { telegram, runtime, sees } = await phone({ store })
  await runtime.unfreeze()
  await sees('Trading unfrozen')
  expect(telegram.shown).toHaveLength(1)
})

test.for([
  [{ token: 'undefined' }, 'BotFather'],
  [{ users: ['@ann'] }, 'numeric'],
  [{ users: undefined }, 'numeric'],
  [{ group: 5 }, 'negative'],
  [{ user: [ANN] }, 'users'],
])('options that could not work are refused (%#)', ([options, why]) => {
  const good = { token: TOKEN, users: [ANN], store: memoryStore(), mode: 'paper' } as const
  expect(() => telegramBot({ ...good, ...(options as object) })).toThrow(why as string)
})
