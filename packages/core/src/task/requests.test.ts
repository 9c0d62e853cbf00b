import { expect, test, vi } from 'vitest'
import { single } from '../../test/graphs.ts'
import { createRuntime, defineTool, memoryStore } from '../index.ts'

test('an answer that lands just as its node fails is kept for the retry', async () => {
  const store = memoryStore()
  const gate = Promise.withResolvers()
  let attempts = 0
  const execute = () => (++attempts === 1 ? new Promise(() => {}) : null)
  const slow = defineTool({ name: 'slow', description: '', input: { type: 'object' }, readOnly: true, execute })
  const body = async (ctx) => (await Promise.all([ctx.ask('Go?'), ctx.call(slow, {}), attempts < 1 && gate.promise]))[0]
  const graph = single(body, { retry: { attempts: 2, delayMs: 1 } })
  // Its owner hears of nothing that others write, until a commit of its own conflicts.
  const running = createRuntime({ store: { ...store, watch: () => () => {} } }).run(graph, {})
  const other = createRuntime({ store })
  await vi.waitUntil(async () => attempts === 1 && (await other.requests()).length > 0, { timeout: 10_000 })
  await other.answer((await other.requests())[0].id, 'yes', { wait: false })
  gate.reject(new Error('down'))
  expect(await running).toMatchObject({ status: 'done', output: { out: 'yes' } })
})
