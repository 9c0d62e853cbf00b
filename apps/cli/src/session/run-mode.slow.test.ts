import { join } from 'node:path'
import { sqliteStore } from '@capstan/core/sqlite'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

const GRAPH = `import { defineGraph, END, START } from '@capstan/core'
export default defineGraph({ name: 'later', state: {} })
  .node('buy', async (_, ctx) => {
    await ctx.ask('Now?')
    await ctx.call('cex_place_order', { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '20' })
    return {}
  })
  .edge(START, 'buy').edge('buy', END).compile()`

/** A project with one store, whose live.yaml trades on `exchange` without asking, and whose paper.yaml does not. */
async function setUp() {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  const { apiKey, secret } = exchange.config
  const config = `policy: { askAboveUsd: 100 }
exchanges: { binance: { baseUrl: "${exchange.url}", apiKey: ${apiKey}, secret: ${secret} } }\n`
  const made = await project({ 'later.ts': GRAPH, 'paper.yaml': config, 'live.yaml': `${config}trading: live` })
  const inMode =
    (...flags) =>
    (...args) =>
      made.json(...args, '--store', 'shared.db', ...flags)
  const [paper, live] = ['paper.yaml', 'live.yaml'].map((file) => inMode('--config', file))
  return { ...made, exchange, paper, live, sandbox: inMode('--config', 'live.yaml', '--sandbox') }
}

test('a sandbox run that has no action yet stays in the sandbox when it is answered under live settings', async () => {
  const { exchange, live, sandbox } = await setUp()
  const { value } = await sandbox('run', 'later.ts', '--id', 'once')
  expect((await live('run', 'later.ts', '--id', 'once')).value.error.code).toBe('WRONG_MODE')
  const answered = await live('answer', value.requests[0].id, 'yes')
  expect(answered.value).toMatchObject({ status: 'done', actions: [{ scope: { mode: 'sandbox' } }] })
  expect(exchange.orders()).toEqual([])
})

test('a paper run is left alone by a live answer, worker and resume, and a paper worker finishes it', async () => {
  const { exchange, paper, live } = await setUp()
  const { id, requests } = (await paper('run', 'later.ts')).value
  expect(await live('answer', requests[0].id, 'yes')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('begun in paper mode'),
  })
  expect(await live('worker', '--once')).toMatchObject({ code: 0, value: [] })
  expect(await live('runs', 'resume', id)).toMatchObject({ code: 2, value: { error: { code: 'WRONG_MODE' } } })
  expect((await paper('worker', '--once')).value).toMatchObject([
    { id, status: 'done', actions: [{ scope: { mode: 'paper' } }] },
  ])
  expect(exchange.orders()).toEqual([])
})

test('a live server answers 409 when it is asked to resume a paper run', async () => {
  const { paper, live, start } = await setUp()
  const { id, requests } = (await paper('run', 'later.ts')).value
  await live('answer', requests[0].id, 'yes')
  const { child, seen, ended } = start('serve', '--port', '0', '--config', 'live.yaml', '--store', 'shared.db')
  await expect.poll(() => seen.stdout, PATIENCE).toContain('#token=')
  const [, url, token] = /(http:\S+)\/#token=(\S+)/.exec(seen.stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const reply = await fetch(`${url}/runs/${id}/resume`, { method: 'POST', headers, body: '{}' })
  expect([reply.status, await reply.json()]).toMatchObject([409, { error: { code: 'WRONG_MODE' } }])
  child.kill('SIGTERM')
  await ended
})

test('a live run can be cancelled from any mode, and pruning it deletes a note that version 0.1 made of its mode', async () => {
  const { folder, paper, live } = await setUp()
  const { id } = (await live('run', 'later.ts')).value
  const store = sqliteStore(join(folder, 'shared.db'))
  onTestFinished(() => store.close())
  const [{ key }] = await store.listRuns({})
  await store.commit({ appends: [{ journal: `cli/run-mode/${key}`, entries: ['live'] }] })
  expect((await paper('runs', 'cancel', id)).value.status).toBe('cancelled')
  await paper('runs', 'prune', '--older-than', '0s')
  expect(await store.journals('cli/run-mode/')).toEqual([])
})
