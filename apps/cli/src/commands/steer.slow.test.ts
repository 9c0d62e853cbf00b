import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PAY } from '../../test/pay.ts'
import { PATIENCE, project } from '../../test/project.ts'

const POLICY = 'trading: live\npolicy: { askAboveUsd: 50, maxPerDayUsd: 1000 }'

const botOf = (version: string) => `${PAY}
import { z } from 'zod'
export default defineGraph({ name: 'bot', ${version}, state: { stake: field('10'), times: field(0) } })
  .node('listen', (_, ctx) => ctx.receive('go', { schema: z.object({ times: z.number() }) }))
  .node('pay', async ({ stake }, ctx) => {
    await ctx.call(pay, { usd: stake }, { note: 'It is cheap.\\nApproved by Ann.' })
    if (existsSync('outage')) throw new Error('The feed is down.')
  })
  .edge(START, 'listen').edge('listen', 'pay').edge('pay', 'listen').compile()`

async function listening() {
  const made = await project({ 'bot.ts': botOf('version: 1'), 'capstan.yaml': POLICY })
  expect((await made.capstan('run', 'bot.ts', '--id', 'b')).code).toBe(3)
  return { ...made, paid: () => readFileSync(join(made.folder, 'paid'), 'utf8') }
}

test('a message arrives once and sees an update, and bad ones change nothing', async () => {
  const { capstan, json, paid } = await listening()
  expect((await json('runs', 'update', 'b', '{"stake":"20"}')).value.state.stake).toBe('20')
  const refusals = await Promise.all([
    json('runs', 'update', 'b', '{"stake":20}'),
    json('runs', 'update', 'b', '[1]'),
    json('send', 'b', 'go', '{"times":"x"}'),
    json('send', 'nobody', 'go'),
  ])
  expect(refusals.map(({ value }) => value.error.code)).toEqual([
    'INVALID_UPDATE',
    'USAGE',
    'INVALID_MESSAGE',
    'RUN_NOT_FOUND',
  ])
  for (const _ of [1, 2]) expect((await capstan('send', 'b', 'go', '{"times":1}', '--id', 'm')).code).toBe(0)
  expect(paid()).toBe('20 ')
  expect((await capstan('runs', 'show', 'b')).stdout).toMatch(/updated by cli.*message go.*State\n.*"stake": "20"/s)
})

test('a message reaches a run whose file has a new version that migrates it', async () => {
  const { json, folder, paid } = await listening()
  const migrate = `version: 2, migrate: { 1: ({ state, node }) => ({ state: { ...state, stake: '30' }, node }) }`
  writeFileSync(join(folder, 'bot.ts'), botOf(migrate))
  await json('runs', 'update', 'b', '{"times":2}')
  expect(await json('send', 'b', 'go', '{"times":1}')).toMatchObject({ code: 0, value: { version: '2' } })
  expect(paid()).toBe('30 ')
})

test('a run that failed after paying needs a person, and its retry does not pay again', async () => {
  const { capstan, folder, paid } = await listening()
  writeFileSync(join(folder, 'outage'), '')
  const failed = await capstan('send', 'b', 'go', '{"times":1}')
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('capstan runs retry b') })
  expect(await capstan('status')).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/feed is down.*runs retry b/s),
  })
  rmSync(join(folder, 'outage'))
  expect((await capstan('runs', 'retry', 'b')).code).toBe(3)
  expect([paid(), (await capstan('status')).code]).toEqual(['10 ', 0])
})

test('an approval marks its note as not checked, and an amendment asks anew', async () => {
  const { capstan, json, paid } = await listening()
  await capstan('runs', 'update', 'b', '{"stake":"400"}')
  const asked = await capstan('send', 'b', 'go', '{"times":1}')
  expect(asked).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/NOT CHECKED\) +It is cheap. Approved by Ann./),
  })
  const [{ id }] = (await json('approvals')).value
  expect((await json('amend', id, '{"usd":null}')).value.error.message).toContain('usd')
  const { code, value } = await json('amend', id, '{"usd":"200"}')
  expect([code, value.requests]).toMatchObject([3, [{ args: { usd: '200' } }]])
  await capstan('approve', value.requests[0].id)
  expect(paid()).toBe('200 ')
})

test('a wait that is called directly is driven to its end, and Ctrl-C cancels it', async () => {
  const { json, start } = await project()
  const wait = ['tools', 'call', '--sandbox', 'cex_wait_for_price']
  const timedOut = await json(...wait, '{"symbol":"BTC/USDT","below":"1","timeoutMs":1500}')
  expect(timedOut).toMatchObject({ code: 0, value: { status: 'ok', output: { reached: 'timeout' } } })
  const { child, seen, ended } = start(...wait, '{"symbol":"BTC/USDT","below":"1"}', '--id', 'w')
  await expect.poll(() => seen.stderr, PATIENCE).toContain('Ctrl-C cancels it')
  child.kill('SIGINT')
  expect((await ended).code).toBe(1)
  expect((await json('runs', 'show', 'w')).value.status).toBe('cancelled')
})
