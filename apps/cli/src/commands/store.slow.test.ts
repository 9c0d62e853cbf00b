import { describe, expect, onTestFinished, test } from 'vitest'
import { hasPostgres, hasTemporal, startPostgres, startTemporal } from '../../../../scripts/services.ts'
import { PATIENCE, project } from '../../test/project.ts'

const files = {
  'capstan.yaml': 'graphs: [mine.ts]',
  'mine.ts': `import { defineGraph, END, field, START } from '@capstan/core'
    export default defineGraph({ name: 'mine', state: { name: field('') } })
      .node('ask', async (_, ctx) => ({ name: await ctx.ask('Name?') })).edge(START, 'ask').edge('ask', END).compile()`,
}
// The optional packages are found beside the command, and read from source.
const fromSource = { NODE_OPTIONS: '--conditions=capstan-source' }

describe.skipIf(!hasPostgres)('with Postgres (skipped where it is not installed)', () => {
  test('a waiting run is copied from SQLite, and finished there', async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.stop())
    const { json } = await project(files, fromSource)
    const [{ id }] = (await json('run', 'mine.ts', '--store', 'old.db')).value.requests
    expect((await json('store', 'copy', 'old.db', postgres.url)).value).toMatchObject({ runs: 1 })
    expect((await json('answer', id, 'Ada', '--store', postgres.url)).value.output).toEqual({ name: 'Ada' })
  })
})

describe.skipIf(!hasTemporal)('with Temporal (skipped where it is not installed)', () => {
  test('a run that is started over HTTP is driven by a worker', { timeout: 180_000 }, async () => {
    const temporal = await startTemporal()
    onTestFinished(() => temporal.stop())
    const { start, json } = await project({}, fromSource)
    const server = start('serve', '--sandbox', '--json', '--port', '0', '--temporal', temporal.address)
    const worker = start('worker', '--sandbox', '--temporal', temporal.address)
    await expect.poll(() => server.seen.stdout, PATIENCE).toContain('token')
    await expect.poll(() => worker.seen.stderr, PATIENCE).toContain('scheduled by Temporal')
    const { url, token } = JSON.parse(server.seen.stdout)
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
    const body = JSON.stringify({ graph: 'capstan', input: { question: 'price of BTC' } })
    const { id } = await (await fetch(`${url}/runs`, { method: 'POST', headers, body })).json()
    const status = async () => (await json('runs', 'show', id, '--sandbox')).value.status
    await expect.poll(status, { ...PATIENCE, interval: 1000 }).toBe('done')
    for (const { child } of [server, worker]) child.kill('SIGTERM')
    expect([(await server.ended).code, (await worker.ended).code]).toEqual([0, 0])
  })
})
