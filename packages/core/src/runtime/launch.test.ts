import { expect, test } from 'vitest'
import { allow, venue } from '../../test/venue.ts'
import { CapstanError, createRuntime, defineGraph, END, field, memoryStore, registerSecret, START } from '../index.ts'

const echo = defineGraph({ name: 'echo', state: { question: field(''), data: field('') } })
  .node('only', () => {})
  .edge(START, 'only')
  .edge('only', END)
  .compile()

test("a secret is hidden in a person's words, and other input reaches the nodes exactly", async () => {
  registerSecret('pasted-key-123')
  const input = { question: 'Is pasted-key-123 right?', data: 'pasted-key-123' }
  const { output } = await createRuntime().run({ ...echo, prose: ['question'] }, input)
  expect(output).toEqual({ question: 'Is [redacted] right?', data: 'pasted-key-123' })
})

test('a run that start has reported is on the disk', async () => {
  const store = memoryStore()
  const synced = []
  const commit = (change) => {
    if (change.sync) synced.push(change.run?.id)
    return store.commit(change)
  }
  await createRuntime({ store: { ...store, commit } }).start(echo, {}, { id: 'a' })
  expect(synced).toEqual(['a'])
})

test('a disk that fills after an order gives an error that names the order and its run', async () => {
  const store = memoryStore()
  const { buy, orders } = venue()
  const full = new CapstanError('STORE_FULL', 'The disk is full.')
  const commit = (change) => (orders.length > 0 ? Promise.reject(full) : store.commit(change))
  const calling = createRuntime({ store: { ...store, commit }, policy: allow }).call(buy, { usd: '9' }, { id: 'rent' })
  await expect(calling).rejects.toMatchObject({
    code: 'STORE_FULL',
    message: expect.stringContaining('Run rent has sent, or may have: Buy for 9 USD (unknown).'),
  })
})
