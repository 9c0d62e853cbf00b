import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { append, eventually, runRow } from '../../testing/store-suite/store-case.ts'
import { storeSuite } from '../../testing/store-suite.ts'
import { memoryStore } from '../memory-store.ts'
import { openConnection } from './connection.ts'
import { sqliteStore } from './sqlite-store.ts'
import { toStoreError } from './store-error.ts'

const folder = mkdtempSync(join(tmpdir(), 'capstan-sqlite-'))
const newPath = () => join(folder, `${crypto.randomUUID()}.db`)
const numbers = (count) => Array.from({ length: count }, (_, index) => String(index))
afterAll(() => rmSync(folder, { recursive: true }))

async function writer(args, limits = '') {
  const script = join(import.meta.dirname, '../../../test/sqlite-writer.ts')
  const child = spawn('sh', ['-c', `${limits} exec "$@"`, 'sh', process.execPath, script, ...args])
  let output = ''
  child.stdout.on('data', (chunk) => (output += chunk))
  const closed = once(child, 'close')
  await once(child.stdout, 'data')
  return { child, closed, go: () => child.stdin.end(), lines: () => output.split('\n').slice(1, -1) }
}

function withDatabase(path, work) {
  const database = new DatabaseSync(path)
  work(database)
  database.close()
}

describe('the store suite', () => {
  for (const { name, run } of storeSuite(() => sqliteStore(newPath()))) test(name, run)
})

test('any series of commits leaves it as it leaves the memory store', async () => {
  const journal = fc.constantFrom('a', 'b', 'c')
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 })
  const part = fc.record({ journal, at: maybe(fc.nat(3)), entries: fc.array(fc.string(), { maxLength: 3 }) })
  const commit = fc.record({
    appends: fc.uniqueArray(part, { selector: (each) => each.journal }),
    run: maybe(journal.map((key) => runRow(key))),
    trim: maybe(fc.record({ journal, before: fc.nat(6) })),
    remove: maybe(fc.array(journal, { maxLength: 1 })),
  })
  const [store, model] = [sqliteStore(newPath()), memoryStore()]
  for (const [index, each] of (await fc.sample(commit, { seed: 3, numRuns: 1500 })).entries()) {
    expect(await store.commit(each)).toBe(await model.commit(each))
    const page = { from: index % 5, limit: index % 7 }
    for (const name of 'abc') expect(await store.read(name, page)).toEqual(await model.read(name, page))
    expect([await store.journals(''), await store.listRuns({})]).toEqual([
      await model.journals(''),
      await model.listRuns({}),
    ])
  }
  await store.close()
})

describe('several processes', () => {
  test('may create the file at once, and lose no commit', async () => {
    const path = newPath()
    const writers = await Promise.all(numbers(4).map(() => writer([path, 'count', '50'])))
    for (const { go } of writers) go()
    await Promise.all(writers.map(({ closed }) => closed))
    expect(writers.flatMap(({ lines }) => lines())).toEqual([])
    const store = sqliteStore(path)
    for (const journal of 'ab') expect((await store.read(journal)).entries).toEqual(numbers(200))
    await store.close()
  })

  test('a watcher hears another process, whose commits are whole after SIGKILL', async () => {
    const path = newPath()
    const store = sqliteStore(path)
    let heard = false
    store.watch('a', () => (heard = true))
    const { child, closed, go, lines } = await writer([path, 'count'])
    go()
    await eventually('it has written', () => heard && lines().length > 100)
    child.kill('SIGKILL')
    await closed
    const { entries } = await store.read('a')
    expect(entries.length).toBeGreaterThanOrEqual(lines().length)
    expect((await store.read('b')).entries).toEqual(entries)
    await store.close()
  })

  test('a lock is waited for with the event loop free, up to a limit', async () => {
    const path = newPath()
    const [patient, hasty] = [sqliteStore(path), sqliteStore(path, { busyTimeoutMs: 30 })]
    await append(patient, 'a', '0')
    const other = new DatabaseSync(path)
    other.exec('BEGIN IMMEDIATE')
    const waiting = append(patient, 'a', '1')
    await expect(append(hasty, 'a', 'x')).rejects.toMatchObject({ code: 'STORE_BUSY', retryable: true })
    other.close()
    await waiting
    expect((await hasty.read('a')).entries).toEqual(['0', '1'])
    await Promise.all([patient.close(), hasty.close()])
  })
})

describe('the file', () => {
  test('is made with its folder, for its owner alone', async () => {
    const path = join(folder, 'new/deep/store.db')
    const store = sqliteStore(path)
    await append(store, 'a', '0')
    for (const file of [path, `${path}-wal`, `${path}-shm`]) expect(statSync(file).mode & 0o777).toBe(0o600)
    await store.close()
  })

  test('is synced by the commits that ask for it, and only those', () => {
    const { sql, transaction, close } = openConnection(newPath())
    const level = () => sql('SELECT synchronous FROM pragma_synchronous').get().synchronous
    expect([false, true, true, false].map((sync) => transaction(sync, level))).toEqual([1, 2, 2, 1])
    close()
  })

  const newer = async (path) => {
    const store = sqliteStore(path)
    await append(store, 'a', '0')
    await store.close()
    withDatabase(path, (database) => database.exec('PRAGMA user_version = 99'))
  }
  const withLeftoverLog = (path) => {
    const live = newPath()
    withDatabase(live, (database) => {
      database.exec('PRAGMA journal_mode = WAL; CREATE TABLE theirs (a)')
      for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix)
    })
  }
  test.each([
    ['newer', 'STORE_TOO_NEW', newer],
    ['one byte', 'STORE_NOT_A_STORE', (path) => writeFileSync(path, 'x')],
    ['text', 'STORE_NOT_A_STORE', (path) => writeFileSync(path, 'my notes\n'.repeat(999))],
    ['another database', 'STORE_NOT_A_STORE', (path) => withDatabase(path, (db) => db.exec('CREATE TABLE runs (a)'))],
    ['another database with a leftover log', 'STORE_NOT_A_STORE', withLeftoverLog],
  ])('that is %s is refused by name and left untouched', async (_, code, make) => {
    const path = newPath()
    await make(path)
    const before = readFileSync(path)
    await expect(append(sqliteStore(path), 'a', 'x')).rejects.toMatchObject({
      code,
      message: expect.stringContaining(path),
    })
    expect(readFileSync(path).equals(before)).toBe(true)
  })

  test('needs a path that can be a file', async () => {
    for (const path of ['', ':memory:', undefined]) expect(() => sqliteStore(path)).toThrow(/needs the path of a file/)
    await expect(sqliteStore(folder).read('a')).rejects.toMatchObject({ code: 'STORE_NOT_A_STORE' })
    await expect(sqliteStore(join(import.meta.filename, 'a.db')).read('a')).rejects.toMatchObject({
      code: 'STORE_CANNOT_OPEN',
    })
  })

  test('in a folder that cannot be written gives a clear error', async () => {
    const locked = mkdtempSync(join(tmpdir(), 'capstan-locked-'))
    chmodSync(locked, 0o555)
    const { closed, go, lines } = await writer([join(locked, 'a.db'), 'unprivileged', '1'])
    go()
    await closed
    rmSync(locked, { recursive: true })
    expect(lines()).toEqual(['STORE_READ_ONLY'])
  })

  test('that the system will not let grow gives a clear error, and keeps what was committed', async () => {
    const path = newPath()
    const { closed, go, lines } = await writer([path, 'fill'], 'ulimit -f 1000;')
    go()
    await closed
    expect(lines().at(-1)).toMatch(/^STORE_(IO|FULL)$/)
    const store = sqliteStore(path)
    for (const journal of 'ab') expect((await store.read(journal)).entries).toHaveLength(Number(lines().at(-2)))
    await store.close()
  })

  test.each([
    ['PRAGMA max_page_count = 1', 'STORE_FULL'],
    ['PRAGMA query_only = ON', 'STORE_READ_ONLY'],
  ])("under %s, SQLite's refusal is %s", (pragma, code) => {
    const { sql, transaction, close } = openConnection(newPath())
    sql(pragma).get()
    const write = () => transaction(false, () => sql('INSERT INTO entries VALUES (1, zeroblob(99999))').run())
    expect(write).toThrow(expect.toSatisfy((error) => toStoreError(error, 'a.db').code === code))
    expect(sql('SELECT count(*) AS count FROM entries').get().count).toBe(0)
    close()
  })

  test('holds 500 turns of 2.7 KB in 2.5 MB, and reuses the space of what is deleted', async () => {
    const path = newPath()
    const store = sqliteStore(path)
    async function chat() {
      for (let turn = 0; turn < 500; turn++) {
        const id = crypto.randomUUID()
        const run = runRow(`run/${id}`, { id, thread: 'chat', createdAt: Date.now(), updatedAt: Date.now() })
        await store.commit({ appends: [{ journal: run.key, entries: Array(7).fill('e'.repeat(100)) }], run })
        await append(store, 'thread', 'q'.repeat(1024), 'a'.repeat(1024))
      }
      await store.close()
      return statSync(path).size
    }
    const first = await chat()
    expect(first).toBeLessThan(2_500_000)
    await store.commit({ appends: [], remove: await store.journals('run/'), trim: { journal: 'thread', before: 1000 } })
    expect(await chat()).toBeLessThan(first * 1.1)
  })
})
