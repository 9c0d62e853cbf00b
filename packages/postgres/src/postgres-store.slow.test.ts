import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inspect, promisify } from 'node:util'
import { copyStore } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { storeSuite } from '@capstan/core/testing'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { hasPostgres, startPostgres, suiteName } from '../../../scripts/services.ts'
import { lossyProxy } from '../test/lossy-proxy.ts'
import { postgresStore } from './index.ts'
import { poolConfig } from './pool-config.ts'
import { toStoreError } from './store-error.ts'

const newSchema = () => `s${crypto.randomUUID().replaceAll('-', '')}`
const append = (store, journal, entry, at?) => store.commit({ appends: [{ journal, at, entries: [entry] }] })
const until = (check) => vi.waitFor(check, { timeout: 30_000 })

test.each([
  'postgres://me:hunter/2secret@127.0.0.1:1/db',
  'postgres://me:1/2secret@127.0.0.1:1/db',
  'postgres://me:1#2secret@127.0.0.1:1/db',
  'postgres://me:%2secret@127.0.0.1:1/db',
  'mysql://me:2secret@127.0.0.1:1/db',
  'me:2secret@127.0.0.1',
  '',
  undefined,
])('the malformed URL %s is refused without being quoted', (url) => {
  const clean = (error) => error.code === 'STORE_BAD_URL' && !inspect(error).includes('2secret')
  expect(() => postgresStore(url)).toThrow(expect.toSatisfy(clean))
})

test('a schema name that is not plain, or an option out of range, is refused', () => {
  expect(() => postgresStore('postgres://127.0.0.1:1/db?schema=a"b')).toThrow(/schema is not usable/)
  expect(() => postgresStore('postgres://127.0.0.1:1/db', { poolSize: 0 })).toThrow(/out of range/)
})

test.each([
  ['postgres://db.example/a', true],
  ['postgres://127.0.0.1/a?host=db.example', true],
  ['postgres://127.0.0.1.example/a', true],
  ['postgres://db.example/a?sslmode=disable', false],
  ['postgres://localhost/a', false],
  ['postgres://[::1]/a', false],
  ['postgres:///a?host=/run/postgresql', false],
])('a client for %s is set up with TLS: %s', (url, ssl) => {
  expect(new pg.Client(poolConfig(pg, url)).ssl).toBe(ssl)
})

test.each([
  ['SASL authentication failed', 'STORE_AUTH'],
  ['no such database: trading', 'STORE_CANNOT_OPEN'],
  ['server conn crashed?', 'STORE_UNAVAILABLE'],
])('the words "%s" from PgBouncer are %s', (message, code) => {
  expect(toStoreError({ code: '08P01', severity: 'FATAL', message }, 'Postgres').code).toBe(code)
})

test('a Unix socket that is not there is an outage', async () => {
  const host = mkdtempSync(join(tmpdir(), 'capstan-socket-'))
  onTestFinished(() => rmSync(host, { recursive: true }))
  await expect(postgresStore(`postgres:///a?host=${host}`).now()).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' })
})

describe.skipIf(!hasPostgres)(suiteName('postgresStore', hasPostgres), () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  let admin: pg.Pool
  beforeAll(async () => {
    server = await startPostgres()
    admin = new pg.Pool({ connectionString: server.url }).on('error', () => {})
  })
  afterAll(async () => {
    await admin?.end()
    await server?.stop()
  })

  function open(options = {}, source = server.url) {
    const store = postgresStore(source, { schema: newSchema(), ...options })
    onTestFinished(() => store.close())
    return store
  }

  for (const { name, run } of storeSuite(() => postgresStore(`${server.url}?schema=${newSchema()}`))) test(name, run)

  test('workers that start at once migrate once', async () => {
    const schema = newSchema()
    const stores = Array.from({ length: 8 }, () => open({ schema }))
    await Promise.all(stores.map((store) => append(store, 'a', 'x')))
    expect((await stores[0].read('a')).entries).toHaveLength(8)
  })

  test('a pool that was passed in outlives the store', async () => {
    const store = open({}, admin)
    await append(store, 'a', 'x')
    await store.close()
    expect((await admin.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }])
  })

  test("time and leases follow the database's clock, not this process's", async () => {
    const store = open()
    const real = Date.now()
    await store.acquire('a', { owner: 'me', ttlMs: 600_000 })
    vi.useFakeTimers({ toFake: ['Date'], now: real + 86_400_000 })
    onTestFinished(() => void vi.useRealTimers())
    expect(await store.now()).toBeLessThan(real + 600_000)
    expect(await store.acquire('a', { owner: 'ahead', ttlMs: 1 })).toBe(false)
  })

  test('a newer schema, or one with clashing tables, is refused and left alone', async () => {
    const [newer, theirs] = [newSchema(), newSchema()]
    await append(open({ schema: newer }), 'a', 'x')
    await admin.query(`UPDATE ${newer}.capstan_format SET version = 99; CREATE SCHEMA ${theirs} CREATE TABLE runs ()`)
    await expect(append(open({ schema: newer }), 'a', 'y')).rejects.toMatchObject({ code: 'STORE_TOO_NEW' })
    await expect(append(open({ schema: theirs }), 'a', 'y')).rejects.toMatchObject({ code: 'STORE_NOT_A_STORE' })
    expect((await admin.query(`SELECT text FROM ${newer}.entries`)).rows).toEqual([{ text: 'x' }])
    expect((await admin.query('SELECT FROM pg_tables WHERE schemaname = $1', [theirs])).rowCount).toBe(1)
  })

  test.each([
    ['STORE_AUTH', { password: 'wrong1' }],
    ['STORE_CANNOT_OPEN', { pathname: '/absent' }],
    ['STORE_CANNOT_OPEN', { search: '?sslmode=verify-full' }],
    ['STORE_CANNOT_OPEN', { search: '?options=-c default_transaction_isolation=serializable' }],
    ['STORE_READ_ONLY', { search: '?options=-c default_transaction_read_only=on' }],
  ])('%s is raised for %j, with no password in it', async (code, change) => {
    const url = Object.assign(new URL(server.url), change)
    const error = await append(open({}, url.href), 'a', 'x').catch((caught) => caught)
    expect(error.code).toBe(code)
    expect(inspect(error, { depth: 9 })).not.toContain(url.password)
  })

  test.each(['request', 'reply'])('a commit whose %s is lost is made once, and says so', async (lost) => {
    const proxy = await lossyProxy(server.url)
    onTestFinished(() => void proxy.close())
    const store = open({}, proxy.url)
    await store.now()
    proxy.lose(lost, 'INSERT INTO')
    expect(await store.acquire('a', { owner: 'me', ttlMs: 600_000 })).toBe(true)
    const lease = { key: 'a', owner: 'me', release: true }
    for (const [commit, result] of [
      [{ appends: [{ journal: 'a', entries: ['x'] }] }, 'ok'],
      // The journal holds exactly this entry here, so comparing contents would wrongly say that it was made.
      [{ appends: [{ journal: 'a', at: 0, entries: ['x'] }] }, 'conflict'],
      [{ appends: [{ journal: 'a', at: 1, entries: ['y'] }], lease }, 'ok'],
    ]) {
      expect(proxy.armed()).toBe(false)
      proxy.lose(lost, 'apply_commit')
      expect(await store.commit(commit)).toBe(result)
    }
    expect((await store.read('a')).entries).toEqual(['x', 'y'])
  })

  test('a watcher is woken by NOTIFY, and by the poll when nothing notifies', async () => {
    const schema = newSchema()
    const [writer, notified, polled] = [
      open({ schema }),
      open({ schema, pollMs: 600_000 }),
      open({ schema, pollMs: 20 }),
    ]
    const [onNotify, onPoll] = [vi.fn(), vi.fn()]
    await append(writer, 'a', '0')
    notified.watch('a', onNotify)
    await until(() => expect(onNotify).toHaveBeenCalled())
    await writer.close()
    onNotify.mockClear()
    await append(writer, 'a', '1')
    await until(() => expect(onNotify).toHaveBeenCalled())
    polled.watch('b', onPoll)
    const commit = { appends: [{ journal: 'b', entries: ['x'] }] }
    await admin.query(`SELECT ${schema}.apply_commit(gen_random_uuid(), $1)`, [commit])
    await until(() => expect(onPoll).toHaveBeenCalled())
  })

  test('a process that watches and never closes still ends', async () => {
    const program = `
      const store = (await import('./index.ts')).postgresStore(process.env.STORE, { pollMs: 50 })
      store.watch('a', () => {})
      console.log(await store.commit({ appends: [{ journal: 'a', entries: ['x'] }] }))`
    const options = { cwd: import.meta.dirname, env: { ...process.env, STORE: server.url }, timeout: 50_000 }
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], options)
    expect(stdout).toBe('ok\n')
  })

  test('a snapshot shows the store as it stood, while writes go on', async () => {
    const store = open()
    await append(store, 'a', 'before')
    const seen = await store.snapshot(async (frozen) => {
      await Promise.all([append(store, 'a', 'after'), append(store, 'b', 'after')])
      return Promise.all([frozen.journals(''), frozen.read('a')])
    })
    expect(seen).toEqual([['a'], { start: 0, entries: ['before'] }])
    expect((await store.read('a')).entries).toEqual(['before', 'after'])
  })

  test('a SQLite store is copied whole', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'capstan-copy-'))
    const [from, to] = [sqliteStore(join(folder, 'a.db')), open()]
    const fields = { graph: 'g', version: '1', status: 'waiting', asking: true, from: 2, createdAt: 1, updatedAt: 2 }
    const run = { key: 'a', id: 'a', ...fields }
    await from.commit({ appends: [{ journal: 'a', entries: ['0', '1', '2'] }], run, trim: { journal: 'a', before: 2 } })
    await copyStore(from, to)
    expect([await to.read('a'), await to.listRuns({})]).toEqual([{ start: 2, entries: ['2'] }, [run]])
    await from.close()
    rmSync(folder, { recursive: true })
  })

  test.each([
    ['is cancelled', (pid) => admin.query('SELECT pg_cancel_backend($1)', [pid])],
    ['ends in a restart', () => server.crash().then(server.start)],
  ])('a commit whose wait for the standby %s waits again, under synchronous_commit=local too', async (_, cutOff) => {
    const store = open({}, `${server.url}?options=-c synchronous_commit=local`)
    async function requireStandby(name) {
      await admin.query(`ALTER SYSTEM SET synchronous_standby_names = '${name}'`)
      await admin.query('SELECT pg_reload_conf()')
    }
    async function waitingIn(statement) {
      const text = `SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query LIKE $1`
      return (await admin.query(text, [`%${statement}%`])).rows[0].pid
    }
    await store.now()
    await requireStandby('absent')
    onTestFinished(() => requireStandby(''))
    // The setting holds once a write is seen to wait.
    await until(() => {
      store.acquire(newSchema(), { owner: 'probe', ttlMs: 1 }).catch(() => {})
      return waitingIn('leases')
    })
    const settled = vi.fn()
    const commit = append(store, 'a', 'intent').finally(settled)
    await cutOff(await until(() => waitingIn('apply_commit')))
    await until(() => waitingIn('receipts SET'))
    expect(settled).not.toHaveBeenCalled()
    await requireStandby('')
    expect([await commit, (await store.read('a')).entries]).toEqual(['ok', ['intent']])
  })

  test('a crash of the server loses no commit, and work goes on when it returns', async () => {
    const schema = newSchema()
    const [patient, hasty, watcher] = [
      open({ schema, outageMs: 100_000 }),
      open({ schema, outageMs: 0 }),
      open({ schema }),
    ]
    const heard = vi.fn()
    watcher.watch('b', heard)
    await Promise.all([append(patient, 'a', '0'), hasty.now()])
    await server.crash()
    const waiting = append(patient, 'a', '1', 1)
    await expect(open().now()).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' })
    await expect(append(hasty, 'a', 'lost')).rejects.toMatchObject({ code: 'STORE_COMMIT_UNKNOWN' })
    await server.start()
    expect(await waiting).toBe('ok')
    expect((await hasty.read('a')).entries).toEqual(['0', '1'])
    await append(hasty, 'b', 'x')
    await until(() => expect(heard).toHaveBeenCalled())
  })
})
