import { join } from 'node:path'
import { createRuntime, memoryStore } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { expect, test } from 'vitest'
import { setUp, tempWorkspace } from '../../test/set-up.ts'
import { generalToolkit } from '../index.ts'

test('notes are found by their words, kept apart by user, and can be forgotten', async () => {
  const { call } = setUp()
  const recall = async (args, user) => (await call('recall_notes', args, user)).output.notes.map(({ text }) => text)
  const { output } = await call('record_note', { text: 'Prefers the Kraken exchange' }, 'ann')
  await call('record_note', { text: 'Sold the car' }, 'ann')
  expect(await recall({}, 'ann')).toEqual(['Sold the car', 'Prefers the Kraken exchange'])
  expect((await recall({ query: 'the preferred exchanges' }, 'ann'))[0]).toBe(output.text)
  expect([await recall({ query: 'boat' }, 'ann'), await recall({}, 'bob'), await recall({})]).toEqual([[], [], []])
  expect((await call('forget_note', { id: output.id }, 'bob')).error.code).toBe('NOTE_NOT_FOUND')
  await call('forget_note', { id: output.id }, 'ann')
  expect(await recall({}, 'ann')).toEqual(['Sold the car'])
})

test('notes outlast a restart', async () => {
  const file = join(tempWorkspace().outer, 'store.db')
  const { recordNote, recallNotes } = generalToolkit()
  const first = createRuntime({ store: sqliteStore(file) })
  await first.call(recordNote, { text: 'Remember me' })
  await first.close()
  const second = createRuntime({ store: sqliteStore(file) })
  expect((await second.call(recallNotes, {})).output.notes).toMatchObject([{ text: 'Remember me' }])
  await second.close()
})

test('a forgotten note leaves the store, and notes that are written meanwhile stay', async () => {
  const store = memoryStore()
  const runtime = createRuntime({ store })
  const { recordNote, recallNotes, forgetNote } = generalToolkit()
  const record = async (text) => (await runtime.call(recordNote, { text })).output.id
  const [first, second] = [await record('private one'), await record('private two'), await record('old')]
  await Promise.all([runtime.call(forgetNote, { id: first }), record('new'), runtime.call(forgetNote, { id: second })])
  await runtime.prune({ olderThanMs: 0 })
  const pages = await Promise.all((await store.journals('')).map((name) => store.read(name)))
  expect(JSON.stringify(pages)).not.toContain('private')
  expect((await runtime.call(recallNotes, {})).output.notes.map(({ text }) => text)).toEqual(['new', 'old'])
})
