// The server under load. It is a process of its own, so that its memory is measured apart from the clients'.
import { createRuntime, defineGraph, END, START } from '../../packages/core/src/index.ts'
import { sqliteStore } from '../../packages/core/src/store/sqlite/index.ts'
import { serve } from '../../packages/server/src/index.ts'

let barrier = Promise.withResolvers<void>()
let held = 0

// Every run is held inside its first node until the client releases them all, so they are all live at once.
const job = defineGraph({ name: 'job', state: {} })
  .node('hold', async (_, ctx) => {
    await ctx.step('hold', () => {
      held++
      return barrier.promise
    })
  })
  .node('work', async (_, ctx) => {
    for (let index = 0; index < 10; index++) {
      await ctx.step('call', () => new Promise((resolve) => setTimeout(resolve, 100 + Math.random() * 800, index)))
      ctx.emit({ index })
    }
  })
  .edge(START, 'hold')
  .edge('hold', 'work')
  .edge('work', END)
  .compile()

const errors: string[] = []
const onError = (error: unknown) => errors.push(`${error}`)
const runtime = createRuntime({ graphs: [job], store: sqliteStore(process.argv[2] as string), onError })
const server = await serve(runtime, { port: 0, maxRequestsPerMinute: 1_000_000, onError })

process.on('message', (command) => {
  if (command === 'release') {
    barrier.resolve()
    barrier = Promise.withResolvers()
    held = 0
  }
  if (command === 'measure') globalThis.gc?.()
  process.send?.({ held, errors, ...process.memoryUsage() })
})
process.on('disconnect', () => void server.close())
process.send?.({ url: server.url, token: server.token })
