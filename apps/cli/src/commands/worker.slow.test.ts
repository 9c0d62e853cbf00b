import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { deadService, PATIENCE, project } from '../../test/project.ts'

// Its action stays in flight until the process has been told to stop.
const SLOW = `import { appendFileSync } from 'node:fs'
import { defineAction, defineGraph, END, START } from '@capstan/core'
export const pay = defineAction({
  name: 'pay', description: 'Pays.', input: { type: 'object' },
  prepare: () => ({ summary: 'Pay', scope: { account: 'a', mode: 'paper' }, spend: [{ asset: 'USD', amount: '1', usd: '1' }], plan: {} }),
  async execute() {
    const told = new Promise((resolve) => process.once('SIGTERM', () => setTimeout(resolve, 300)))
    appendFileSync('sent', 'x')
    await told
    return { status: 'done', output: 'paid' }
  },
  reconcile: () => ({ status: 'unknown', reason: 'No look-up.', manual: true }),
})
export default defineGraph({ name: 'slow', state: {} })
  .node('wait', (_, ctx) => ctx.sleep(700))
  .node('pay', async (_, ctx) => void (await ctx.call(pay, {})))
  .edge(START, 'wait').edge('wait', 'pay').edge('pay', END).compile()`

test.each([['worker'], ['worker --once'], ['serve --port 0']])(
  'SIGTERM lets the action of "%s" finish',
  async (command) => {
    const { json, start, folder } = await project({ 'slow.ts': SLOW, 'capstan.yaml': 'policy: { maxPerDayUsd: 10 }' })
    const { id, wakeAt } = (await json('run', 'slow.ts')).value
    await expect.poll(Date.now, PATIENCE).toBeGreaterThan(Date.parse(wakeAt))
    const { child, ended } = start(...command.split(' '))
    await expect.poll(() => existsSync(join(folder, 'sent')), PATIENCE).toBe(true)
    child.kill('SIGTERM')
    expect((await ended).code).toBe(0)
    expect((await json('runs', 'show', id)).value.actions).toMatchObject([{ status: 'done', output: 'paid' }])
    expect(readFileSync(join(folder, 'sent'), 'utf8')).toBe('x')
  },
)

test('of the versions of a graph that a file exports, the highest is run and scheduled', async () => {
  const bots = `import { defineGraph, END, field, START } from '@capstan/core'
const of = (version) => defineGraph({ name: 'bot', version, state: { by: field(0) } })
  .node('work', () => ({ by: version })).edge(START, 'work').edge('work', END).compile()
export const bot = of(10)
export const old = of(9)`
  const config = 'graphs: [bot.ts, old.ts]\nschedules: [{ name: often, graph: bot, cron: "* * * * * *" }]'
  const older = bots.replace('export const bot = of(10)', '').replace('of(9)', 'of(8)')
  const { json } = await project({ 'bot.ts': bots, 'old.ts': older, 'capstan.yaml': config })
  expect((await json('run', 'bot.ts')).value.output).toEqual({ by: 10 })
  async function fired() {
    await json('worker', '--once')
    return (await json('runs', 'list')).value.find(({ schedule }) => schedule === 'often')
  }
  expect(await vi.waitUntil(fired, PATIENCE)).toMatchObject({ version: '10' })
})

test('a Temporal worker refuses --user, which it would not keep to', async () => {
  const { json } = await project({}, { NODE_OPTIONS: '--conditions=capstan-source' })
  const { code, value } = await json('worker', '--user', 'ann', '--temporal', new URL(await deadService()).host)
  expect([code, value.error.message]).toEqual([2, expect.stringContaining('--user')])
})
