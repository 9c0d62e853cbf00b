import { expect, test } from 'vitest'
import { copyStore, createRuntime, defineGraph, END, memoryStore, START } from '../index.ts'

test('a cancellation that lands just after a busy run fell asleep leaves it due', async () => {
  let isBusy = true
  const graph = defineGraph({ name: 'busy', state: {}, limits: { steps: 1e9 } })
    .node('spin', () => new Promise((resolve) => void setImmediate(resolve)))
    .node('rest', (_, ctx) => ctx.sleep(86_400_000))
    .edge(START, 'spin')
    .route('spin', ['spin', 'rest'], () => (isBusy ? 'spin' : 'rest'))
    .edge('rest', END)
    .compile()
  const store = memoryStore()
  const worker = createRuntime({ graphs: [graph], store })
  const asleep = worker.run(graph, {}, { id: 'one' })
  await expect.poll(() => worker.list()).toHaveLength(1)

  // The run writes first each time, and falls asleep before the write that cannot conflict.
  async function commit(change) {
    isBusy &&= change.appends[0].at !== undefined
    await (isBusy ? new Promise((resolve) => setTimeout(resolve, 20)) : asleep)
    return store.commit(change)
  }
  const handed = Promise.withResolvers()
  const front = createRuntime({ store: { ...store, commit }, dispatch: async () => handed.resolve() })
  const cancelling = front.cancel('one')
  await handed.promise
  expect((await asleep).status).toBe('waiting')
  expect(await worker.recover()).toMatchObject([{ status: 'cancelled' }])
  expect((await cancelling).status).toBe('cancelled')
})

test('a run is not cancelled in a store that has moved, as its copy would go on', async () => {
  const graph = defineGraph({ name: 'failing', state: {} })
    .node('fail', () => Promise.reject(new Error('No.')))
    .edge(START, 'fail')
    .edge('fail', END)
    .compile()
  const store = memoryStore()
  const runtime = createRuntime({ graphs: [graph], store })
  const { id } = await runtime.run(graph, {})
  await copyStore(store, memoryStore())
  await expect(runtime.cancel(id)).rejects.toMatchObject({ code: 'STORE_SEALED' })
  expect((await runtime.get(id)).status).toBe('failed')
})
