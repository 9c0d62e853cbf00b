import assert from 'node:assert/strict'
import { append, runRow, type StoreCases } from './store-case.ts'

export const journalCases: StoreCases = {
  async 'a journal that does not exist is empty, and checking it does not make it'(store) {
    assert.deepEqual(await store.read('a'), { start: 0, entries: [] })
    assert.equal(await store.commit({ appends: [{ journal: 'a', at: 0, entries: [] }] }), 'ok')
    assert.equal(await store.commit({ appends: [{ journal: 'a', at: 1, entries: [] }] }), 'conflict')
    assert.deepEqual(await store.journals(''), [])
  },

  async 'entries are read in order, from any position, up to a limit'(store) {
    await append(store, 'a', '0', '1')
    await append(store, 'b', 'other')
    await append(store, 'a', '2', '3')
    assert.deepEqual(await store.read('a'), { start: 0, entries: ['0', '1', '2', '3'] })
    assert.deepEqual(await store.read('a', { from: 1, limit: 2 }), { start: 1, entries: ['1', '2'] })
    assert.deepEqual(await store.read('a', { from: 3, limit: Infinity }), { start: 3, entries: ['3'] })
    assert.deepEqual(await store.read('a', { limit: 0 }), { start: 0, entries: [] })
    assert.deepEqual(await store.read('a', { from: 9 }), { start: 9, entries: [] })
  },

  async 'any text comes back as it went in, as a name or an entry'(store) {
    const texts = [
      '',
      ' ',
      '007',
      '1e3',
      'NULL',
      `'"; DROP TABLE entries; --`,
      '\\u0000\\',
      '{a,b}',
      '\r\n\t\x01',
      '💸é',
    ]
    for (const text of texts) await append(store, text, text)
    for (const text of texts) assert.deepEqual((await store.read(text)).entries, [text])
    const large = ['é'.repeat(1_000_000), ...Array.from({ length: 3000 }, (_, index) => String(index))]
    await append(store, 'large', ...large)
    assert.deepEqual((await store.read('large')).entries, large)
  },

  async 'a conflict in one journal changes nothing anywhere'(store) {
    await append(store, 'b', '0')
    await append(store, 'c', '0')
    await store.acquire('a', { owner: 'me', ttlMs: 600_000 })
    for (const at of [0, 2]) {
      const result = await store.commit({
        appends: [
          { journal: 'a', at: 0, entries: ['x'] },
          { journal: 'b', at, entries: ['x'] },
        ],
        lease: { key: 'a', owner: 'me', release: true },
        run: runRow('a'),
        trim: { journal: 'b', before: 1 },
        remove: ['c'],
      })
      assert.equal(result, 'conflict')
    }
    assert.deepEqual(await store.journals(''), ['b', 'c'])
    assert.deepEqual(await store.read('b'), { start: 0, entries: ['0'] })
    assert.equal(await store.getRun('a'), undefined)
    assert.equal(await store.holder('a'), 'me')
  },

  async 'of many commits at one length, exactly one is made'(store) {
    for (const at of [0, 1]) {
      const results = await Promise.all(
        Array.from({ length: 12 }, (_, racer) => {
          const journals = racer % 2 === 0 ? ['a', 'b'] : ['b', 'a']
          return store.commit({ appends: journals.map((journal) => ({ journal, at, entries: [String(racer)] })) })
        }),
      )
      assert.equal(results.filter((result) => result === 'ok').length, 1)
      const winner = [String(results.indexOf('ok'))]
      for (const journal of ['a', 'b']) assert.deepEqual((await store.read(journal, { from: at })).entries, winner)
    }
  },

  async 'two commits that each check the journal the other appends to are not both made'(store) {
    const cross = (checked: string, written: string) =>
      store.commit({
        appends: [
          { journal: checked, at: 0, entries: [] },
          { journal: written, entries: ['x'] },
        ],
      })
    for (let round = 0; round < 10; round++) {
      const results = await Promise.all([cross(`a${round}`, `b${round}`), cross(`b${round}`, `a${round}`)])
      assert.deepEqual(results.sort(), ['conflict', 'ok'])
    }
  },

  async 'appends at any length all land, each in one piece'(store) {
    await Promise.all(Array.from({ length: 20 }, (_, racer) => append(store, 'a', String(racer), String(racer))))
    const { entries } = await store.read('a')
    assert.equal(entries.length, 40)
    assert.equal(new Set(entries).size, 20)
    for (let index = 0; index < 40; index += 2) assert.equal(entries[index], entries[index + 1])
  },

  async 'trimming keeps later positions and the length'(store) {
    const trim = (before: number) => store.commit({ appends: [], trim: { journal: 'a', before } })
    await append(store, 'a', '0', '1', '2', '3')
    await trim(2)
    await trim(1)
    assert.deepEqual(await store.read('a'), { start: 2, entries: ['2', '3'] })
    assert.deepEqual(await store.read('a', { from: 1, limit: 1 }), { start: 2, entries: ['2'] })
    await trim(99)
    assert.deepEqual(await store.read('a'), { start: 4, entries: [] })
    assert.deepEqual(await store.journals(''), ['a'])
    await store.commit({ appends: [{ journal: 'a', at: 4, entries: ['4', '5'] }], trim: { journal: 'a', before: 5 } })
    assert.deepEqual(await store.read('a'), { start: 5, entries: ['5'] })
  },

  async 'removing deletes a journal with its row, and the name starts again from zero'(store) {
    await append(store, 'b', 'kept')
    await store.commit({ appends: [{ journal: 'a', entries: ['0', '1'] }], run: runRow('a') })
    await store.commit({ appends: [], trim: { journal: 'a', before: 1 } })
    assert.equal(await store.commit({ appends: [{ journal: 'a', at: 2, entries: [] }], remove: ['a', 'none'] }), 'ok')
    assert.deepEqual(await store.journals(''), ['b'])
    assert.deepEqual(await store.listRuns({}), [])
    assert.equal(await store.commit({ appends: [{ journal: 'a', at: 0, entries: ['new'] }] }), 'ok')
    assert.deepEqual(await store.read('a'), { start: 0, entries: ['new'] })
  },

  async 'journals are listed by a literal prefix, in code point order'(store) {
    const names = ['t', 't%', 't/', 't/B', 't/a', 't/é', 't/\uffee', 't/💸', 't/\u{10ffff}z', 't0', 't_']
    for (const name of ['T/a', ...names.toReversed()]) await append(store, name, 'x')
    assert.deepEqual(await store.journals('t'), names)
    assert.deepEqual(await store.journals('t/'), names.slice(2, 9))
    assert.deepEqual(await store.journals('t%'), ['t%'])
    assert.deepEqual(await store.journals('t_'), ['t_'])
  },

  async 'arrays that were passed in or handed out are not shared with the store'(store) {
    const entries = ['0']
    await store.commit({ appends: [{ journal: 'a', entries }] })
    entries.push('late')
    ;(await store.read('a')).entries.push('stray')
    assert.deepEqual((await store.read('a')).entries, ['0'])
  },

  async 'closing loses nothing, and using the store reopens it'(store) {
    await store.commit({ appends: [{ journal: 'a', entries: ['0'] }], run: runRow('a'), sync: true })
    await append(store, 'a', '1')
    await store.close()
    await store.close()
    assert.deepEqual((await store.read('a')).entries, ['0', '1'])
    assert.deepEqual(await store.getRun('a'), runRow('a'))
  },
}
