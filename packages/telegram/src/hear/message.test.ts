import { expect, test } from 'vitest'
import { phone, until } from '../../test/phone.ts'
import { ANN, GROUP } from '../../test/shop.ts'
import { TOKEN } from '../../test/telegram-server.ts'

test('a question that is delivered twice runs once, and a long answer comes in parts', async () => {
  const { telegram, runtime, sees, heard } = await phone()
  telegram.deliver(telegram.write(ANN, '¤'.repeat(4096)))
  await sees('Answer (2/2)')
  await heard()
  expect(await runtime.list()).toHaveLength(1)
  expect(`${telegram.shown[0].text}${telegram.shown[1].text}`.match(/¤/g)).toHaveLength(4096)
})

test('a question that waits for an approval is answered after a restart', async () => {
  const first = await phone()
  const { telegram, store } = first
  telegram.write(ANN, 'buy')
  const card = await first.sees('Approval needed')
  await first.stop()
  telegram.press(ANN, card, 'Approve')
  const second = await phone({ telegram, store })
  expect((await second.sees('Answer')).text).toBe('Answer\nBought.')
  await second.sees('Approved by')
  expect([...first.orders, ...second.orders]).toEqual(['70'])
})

test('an old message, a forwarded one and talk in a group start no work', async () => {
  const { telegram, runtime, sees, heard } = await phone()
  telegram.write(ANN, 'buy', { chat: GROUP })
  telegram.write(ANN, '/freeze@other_bot', { chat: GROUP })
  telegram.write(ANN, '/freeze', { forward_origin: { type: 'hidden_user' } })
  telegram.write(ANN, 'buy', { date: Math.floor(Date.now() / 1000) - 3600 })
  await Promise.all([heard(), sees('Run dropped'), sees('No answer'), sees('That did not work')])
  expect(await runtime.list()).toMatchObject([{ status: 'cancelled', actions: [] }])
  expect(await runtime.freezes()).toEqual([])

  telegram.write(ANN, '/ask@Capstan_Test_Bot hello', { chat: GROUP })
  expect(await sees('Answer')).toMatchObject({ chat: { id: GROUP }, text: 'Answer\nYou said: hello' })
})

test('/status, /positions and /freeze', async () => {
  const { telegram, runtime, sees, card, orders } = await phone()
  await runtime.call('buy', { usd: '30' })
  telegram.write(ANN, '/positions')
  expect((await sees('Positions (paper)')).text).toContain('Holding: 2 GOLD on mint\nAverage cost: 15 USD')

  await card()
  telegram.write(ANN, '/status')
  expect((await sees('Something needs you')).text).toContain('Open requests: 1')
  await until(() => telegram.titled('Approval needed')).toHaveLength(2)

  telegram.write(ANN, '/freeze odd prices')
  await sees('Trading is frozen')
  expect(await runtime.freezes()).toMatchObject([{ everyone: true, reason: 'odd prices, said User11 (Telegram 11).' }])
  expect(await runtime.call('buy', { usd: '5' })).toMatchObject({ status: 'denied' })
  expect(orders).toEqual(['30'])
})

test('a token that is pasted into the chat reaches neither the store nor a reply', async () => {
  const { telegram, store, sees } = await phone()
  telegram.write(ANN, `is ${TOKEN} right?`)
  telegram.write(ANN, `/freeze ${TOKEN}`)
  await Promise.all([sees('Answer'), sees('Trading frozen')])
  const journals = await store.journals('')
  const stored = await Promise.all(journals.map((journal) => store.read(journal)))
  expect(JSON.stringify([journals, stored, telegram.shown])).not.toContain(TOKEN.split(':')[1])
})
