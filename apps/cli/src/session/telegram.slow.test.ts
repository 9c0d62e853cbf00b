import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startTelegram, TOKEN } from '../../../../packages/telegram/test/telegram-server.ts'
import { PATIENCE, project } from '../../test/project.ts'

const SECRET = 'secret-of-breakout-0123456789'
const GRAPH = `import { defineGraph, END, field, START } from '@capstan/core'
export default defineGraph({ name: 'breakout', state: { side: field(), cost: field() } })
  .node('trade', async ({ side, cost }, ctx) => {
    await ctx.call('cex_place_order', { symbol: 'BTC/USDT', type: 'market', side, cost })
  })
  .edge(START, 'trade')
  .edge('trade', END)
  .compile()`

async function owner() {
  const telegram = await startTelegram()
  onTestFinished(telegram.close)
  const config = `graphs: [breakout.ts]
telegram: { token: '${TOKEN}', users: [11], baseUrl: '${telegram.url}' }
hooks:
  breakout: { graph: breakout, secret: ${SECRET} }`
  async function sees(title: string) {
    await expect.poll(() => telegram.shown.map(({ text }) => text.slice(0, title.length)), PATIENCE).toContain(title)
    return telegram.titled(title)[0]
  }
  return { telegram, sees, ...(await project({ 'capstan.yaml': config, 'breakout.ts': GRAPH })) }
}

test('serve turns an alert that is sent three times into one order, approved from the phone', async () => {
  const { telegram, sees, start, folder } = await owner()
  const { child, seen, ended } = start('serve', '--sandbox', '--port', '0')
  await expect.poll(() => seen.stderr, PATIENCE).toContain('Taking alerts')
  const [hook] = /http:\S+\/hooks\/breakout/.exec(seen.stderr)
  const body = JSON.stringify({ time: new Date().toISOString(), side: 'buy', cost: '100' })
  const post = async (secret: string) => (await fetch(`${hook}/${secret}`, { method: 'POST', body })).status
  expect([await post(SECRET), await post(SECRET), await post(SECRET), await post('wrong')]).toEqual([
    200, 200, 200, 401,
  ])

  telegram.deliver(telegram.press(11, await sees('Approval needed'), 'Approve'))
  await sees('Action settled')
  telegram.write(11, '/positions')
  expect((await sees('Positions (sandbox)')).text).toMatch(/Holding: 0\.\d+ BTC/)
  child.kill('SIGTERM')
  const { code, stdout, stderr } = await ended
  expect([code, telegram.titled('Approv').length, telegram.titled('Action settled').length]).toEqual([0, 1, 1])
  expect(stderr).toContain('"breakout" had a wrong secret')

  const stores = readdirSync(join(folder, 'data')).filter((name) => /^sandbox\.db(-wal)?$/.test(name))
  const kept = [stdout, stderr, ...stores.map((name) => readFileSync(join(folder, 'data', name), 'latin1'))].join()
  expect([kept.includes('telegram/7000001'), kept.includes(TOKEN), kept.includes(SECRET)]).toEqual([true, false, false])
})

test('worker answers a question from the phone, and names a stranger in its log', async () => {
  const { telegram, sees, start } = await owner()
  const { child, ended } = start('worker', '--sandbox')
  telegram.write(66, '/freeze')
  telegram.write(11, 'price of BTC')
  expect((await sees('Answer')).text).toContain('BTC/USDT is')
  child.kill('SIGTERM')
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining('Telegram 66) was ignored') })
})
