import { expect, test } from 'vitest'
import { single, tempFile } from '../../test/graphs.ts'
import { backupStore, createRuntime } from '../index.ts'
import { sqliteStore } from './sqlite/index.ts'

const RUNS = 20

/** How often the event loop turns while `work` is done. */
async function turnsDuring(work) {
  let turns = 0
  let next = setImmediate(function count() {
    turns++
    next = setImmediate(count)
  })
  await work()
  clearImmediate(next)
  return turns
}

test('a status, a backup and a prune of a SQLite file let the rest of the process go on', async () => {
  const [store, backup] = [sqliteStore(tempFile()), sqliteStore(tempFile())]
  const runtime = createRuntime({ store })
  const asker = single((ctx) => ctx.ask('Go?'))
  for (let count = 0; count < RUNS; count++) await runtime.run(asker, {})

  expect(await turnsDuring(() => runtime.status())).toBeGreaterThanOrEqual(RUNS)
  expect(await turnsDuring(() => backupStore(store, backup))).toBeGreaterThanOrEqual(RUNS)
  for (const { id } of await runtime.list()) await runtime.cancel(id)
  expect(await turnsDuring(() => runtime.prune({ olderThanMs: 0 }))).toBeGreaterThanOrEqual(RUNS)
  await Promise.all([runtime.close(), backup.close()])
})
