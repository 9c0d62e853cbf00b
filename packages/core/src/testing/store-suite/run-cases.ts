import assert from 'node:assert/strict'
import type { RunQuery, RunRow, Store } from '../../store/store.ts'
import { runRow, type StoreCases } from './store-case.ts'

async function put(store: Store, ...rows: RunRow[]): Promise<void> {
  for (const run of rows) assert.equal(await store.commit({ appends: [], run }), 'ok')
}

export const runCases: StoreCases = {
  async 'a row comes back whole, and is replaced whole'(store) {
    const time = 1_800_000_000_123
    const full = { user: '', thread: 't', asking: true, wakeAt: time + 0.5, from: 7, createdAt: time, updatedAt: time }
    const rows = [runRow('a', full), runRow('a', { ...full, status: 'done', wakeAt: 0 }), runRow('a', { id: 'other' })]
    assert.equal(await store.getRun('a'), undefined)
    for (const row of rows) {
      await put(store, row)
      assert.deepEqual(await store.getRun('a'), row)
      assert.deepEqual(await store.listRuns({}), [row])
    }
  },

  async 'rows that were passed in or handed out are not shared with the store'(store) {
    const row = runRow('a')
    await put(store, row)
    for (const each of [row, await store.getRun('a'), ...(await store.listRuns({}))]) if (each) each.status = 'failed'
    assert.deepEqual(await store.getRun('a'), runRow('a'))
  },

  async 'every condition of a query must hold'(store) {
    await put(
      store,
      runRow('a', { id: 'x', user: 'ann', thread: 't', wakeAt: 10, updatedAt: 5 }),
      runRow('b', { id: 'x', user: 'bob', thread: 't', status: 'waiting', asking: true, wakeAt: 20, updatedAt: 6 }),
      runRow('c', { user: 'ann', graph: 'h', status: 'waiting', asking: true, updatedAt: 7 }),
      runRow('d', { status: 'done', updatedAt: 8 }),
    )
    const expected: [RunQuery, string][] = [
      [{}, 'dcba'],
      [{ id: 'x' }, 'ba'],
      [{ id: 'x', user: 'ann' }, 'a'],
      [{ user: 'ann' }, 'ca'],
      [{ user: '' }, ''],
      [{ thread: 't' }, 'ba'],
      [{ graph: 'h' }, 'c'],
      [{ status: ['done', 'running'] }, 'da'],
      [{ status: [] }, ''],
      [{ asking: true }, 'cb'],
      [{ asking: true, user: 'bob', thread: 't', dueBy: 20 }, 'b'],
      [{ dueBy: 0 }, ''],
      [{ dueBy: 10 }, 'a'],
      [{ dueBy: 99, limit: 1 }, 'b'],
      [{ updatedBefore: 7 }, 'ba'],
      [{ limit: 0 }, ''],
      [{ limit: Infinity, user: undefined }, 'dcba'],
    ]
    for (const [query, keys] of expected) {
      const found = (await store.listRuns(query)).map((row) => row.key).join('')
      assert.equal(found, keys, `${JSON.stringify(query)} found "${found}", not "${keys}".`)
    }
  },

  async 'pages go from newest to oldest, with no row missed or repeated among equal times'(store) {
    const tied = ['💸', '\uffee', 'b', 'a', 'Z'].map((key) => runRow(key, { createdAt: 9 }))
    const rows = [runRow('A', { createdAt: 10 }), ...tied, runRow('z', { createdAt: 8 })]
    await put(store, ...rows.slice(3), ...rows.slice(0, 3))
    for (let index = 0; index <= rows.length; index++) {
      assert.deepEqual(await store.listRuns({ after: rows[index - 1], limit: 2 }), rows.slice(index, index + 2))
    }
  },
}
