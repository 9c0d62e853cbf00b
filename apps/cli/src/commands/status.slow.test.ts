import { once } from 'node:events'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { json as readJson } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { PAY } from '../../test/pay.ts'
import { PATIENCE, project } from '../../test/project.ts'

const LIVE = 'trading: live\npolicy: { maxPerDayUsd: 1000 }\ngraphs: [bot.ts]\n'

const botOf = (sleepMs: number, version = 1) => `${PAY}
import { z } from 'zod'
export default defineGraph({ name: 'bot', version: ${version}, input: z.object({ usd: z.string() }), state: { usd: field() } })
  .node('wait', (_, ctx) => ctx.sleep(${sleepMs}))
  .node('pay', async ({ usd }, ctx) => void (await ctx.call(pay, { usd })))
  .edge(START, 'wait').edge('wait', 'pay').edge('pay', END).compile()`

const everySecond = (input = '{ usd: 1.10 }', graph = 'bot') =>
  `schedules:\n  - name: tick\n    graph: ${graph}\n    cron: '* * * * * *'\n    input: ${input}\n`

async function webhook() {
  const received: { key: unknown; body: { id: string } }[] = []
  let failures = 1
  const server = createServer(async (request, response) => {
    const body = (await readJson(request)) as { id: string }
    if (failures-- > 0) return void response.writeHead(503).end()
    received.push({ key: request.headers['x-key'], body })
    response.end('ok')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { received, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook` }
}

test('a worker fires a schedule and posts its notices, and a backup of it holds the schedule', async () => {
  const { url, received } = await webhook()
  const config = `${LIVE}${everySecond()}notify:\n  webhook: ${url}\n  headers: { x-key: key-of-the-hook }\n`
  const { capstan, json, start, folder } = await project({ 'bot.ts': botOf(0), 'capstan.yaml': config })
  const { child, ended } = start('worker')
  await expect
    .poll(() => received[0], PATIENCE)
    .toMatchObject({ key: 'key-of-the-hook', body: { type: 'action.settled' } })
  expect(await json('status')).toMatchObject({ code: 0, value: { workers: [{ pid: child.pid }] } })
  expect((await capstan('store', 'backup', 'copy.db')).code).toBe(0)
  child.kill('SIGTERM')
  expect(await ended).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('action.settled: Action done: Pay 1.10'),
  })
  expect(new Set(received.map(({ body }) => body.id)).size).toBe(received.length)
  const paid = readFileSync(join(folder, 'paid'), 'utf8')
  expect(paid).toMatch(/^(1\.10 )+$/)

  const restored = ['--store', 'copy.db']
  await capstan('worker', '--once', ...restored)
  expect(readFileSync(join(folder, 'paid'), 'utf8')).toBe(paid)
  expect(await capstan('status', ...restored)).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('runs release --schedule tick'),
  })
  expect((await json('runs', 'release', '--all', ...restored)).value.schedules).toEqual(['tick'])
  expect((await json('schedules', ...restored)).value[0]).not.toHaveProperty('held')
  expect((await json('store', 'backup', 'copy.db')).code).toBe(1)
})

test('a schedule that cannot fire is refused at the start, with its line', async () => {
  const refusal = async (schedules: string) => {
    const { capstan } = await project({ 'bot.ts': botOf(0), 'capstan.yaml': LIVE + schedules })
    const { code, stderr } = await capstan('worker')
    return `${code} ${stderr}`
  }
  expect(await refusal(everySecond(undefined, 'bto'))).toMatch(/^2 .*capstan.yaml:6: .*no graph "bto"/)
  expect(await refusal(everySecond('{}'))).toMatch(/^2 .*capstan.yaml:8: .*does not fit/)
})

test('a run whose version is gone is named by the worker, the list, the doctor and the status', async () => {
  const { capstan, json, folder } = await project({
    'bot.ts': botOf(300),
    'capstan.yaml': 'policy: { maxPerDayUsd: 9 }',
  })
  const { wakeAt } = (await json('run', 'bot.ts', '{"usd":"1"}', '--id', 'r')).value
  await expect.poll(Date.now, PATIENCE).toBeGreaterThan(Date.parse(wakeAt))
  expect((await capstan('runs', 'list')).stderr).toBe('')
  writeFileSync(join(folder, 'bot.ts'), botOf(300, 2))
  for (const command of [
    'worker --once',
    'worker --once',
    'runs list',
    'status',
    `doctor --sandbox --store data/capstan.db`,
  ]) {
    const { stdout, stderr } = await capstan(...command.split(' '))
    expect(stdout + stderr, command).toMatch(
      command.startsWith('doctor') ? /warning +runs +Run r / : /Run r needs version 1 of "bot"/,
    )
  }
})

test("a moved folder's run is left alone until it is claimed", async () => {
  const { capstan, json, folder } = await project({ 'old/bot.ts': botOf(300), 'old/capstan.yaml': LIVE })
  await capstan('run', 'old/bot.ts', '{"usd":"5"}', '--id', 'r', '--config', 'old/capstan.yaml')
  renameSync(join(folder, 'old'), join(folder, 'new'))
  const moved = ['--config', 'new/capstan.yaml']
  const status = await capstan('status', ...moved)
  expect(status).toMatchObject({ code: 3, stdout: expect.stringContaining(`capstan runs claim ${folder}/old`) })
  await capstan('worker', '--once', ...moved)
  expect(existsSync(join(folder, 'paid'))).toBe(false)
  expect((await capstan('runs', 'claim', `${folder}/odl`, ...moved)).code).toBe(2)
  expect((await json('runs', 'claim', `${folder}/old`, ...moved)).value.runs).toEqual(['r'])
  await capstan('worker', '--once', ...moved)
  expect(readFileSync(join(folder, 'paid'), 'utf8')).toBe('5 ')
})
