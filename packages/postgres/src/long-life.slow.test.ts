import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { createRuntime } from '@capstan/core'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { hasPostgres, startPostgres, suiteName } from '../../../scripts/services.ts'
import { finishStored } from '../../core/test/stored/finish.ts'
import { finishStored2 } from '../../core/test/stored/finish-2.ts'
import { finishTrades } from '../../toolkit-cex/test/stored/finish.ts'
import { postgresStore } from './index.ts'

const fixture = (name) => join(import.meta.dirname, '../test', name)
const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 200 })

describe.skipIf(!hasPostgres)(suiteName('a long life on Postgres', hasPostgres), () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  })
  afterAll(() => server?.stop())

  test.each([
    ['format-1.sql', finishStored],
    ['format-1-trades.sql', finishTrades],
    ['format-2.sql', finishStored2],
  ])('%s opens whole, its waiting runs finish, and older code is shut out', async (name, finish) => {
    const client = new pg.Client(server.url)
    await client.connect()
    onTestFinished(() => client.end())
    await client.query('DROP SCHEMA IF EXISTS capstan CASCADE')
    await client.query(readFileSync(fixture(`stored/${name}`), 'utf8'))
    await finish(postgresStore(server.url))
    expect((await client.query('SELECT version FROM capstan.capstan_format')).rows).toEqual([{ version: 2 }])
  })

  test('three worker processes start each firing once', async () => {
    const url = `${server.url}?schema=ticks`
    const firings = []
    const workers = Array.from({ length: 3 }, () => {
      const options = { env: { ...process.env, STORE_URL: url }, stdio: ['pipe', 'pipe', 'inherit'] }
      const worker = spawn(process.execPath, ['--conditions=capstan-source', fixture('schedule-worker.ts')], options)
      createInterface(worker.stdout).on('line', (line) => firings.push(JSON.parse(line)))
      onTestFinished(() => worker.kill())
      return worker
    })
    const runtime = createRuntime({ store: postgresStore(url) })
    onTestFinished(runtime.close)
    await until(async () => expect((await runtime.status()).workers).toHaveLength(3))
    const before = firings.length
    await until(() => expect(firings.length).toBeGreaterThanOrEqual(before + 6))
    await Promise.all(workers.map((worker) => worker.stdin.end() && once(worker, 'close')))

    firings.sort((a, b) => a.at - b.at)
    expect(new Set(firings.map(({ at }) => at)).size).toBe(firings.length)
    expect(firings.map(({ count }) => count)).toEqual([...firings.keys()])
    expect((await runtime.status()).workers).toEqual([])
  })
})
