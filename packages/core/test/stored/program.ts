// The program whose data the files beside it hold. `node program.ts FILE` writes such a file with the present format.
import { z } from 'zod'
import { append, defineAgent, defineGraph, defineTool, END, field, START, spendPolicy } from '../../src/index.ts'
import { sqliteStore } from '../../src/store/sqlite/index.ts'
import { scriptedModel, testClock, testRuntime } from '../../src/testing/index.ts'
import { venue } from '../venue.ts'

export function program(store, time) {
  const { buy, orders } = venue({ mode: 'live' })
  const price = defineTool({
    name: 'price',
    description: 'A price.',
    input: z.object({}),
    readOnly: true,
    execute: () => '65000',
  })
  const model = scriptedModel(({ messages }) => {
    const { role, text } = messages.at(-1)
    if (role === 'tool') return `Result: ${text}`
    return { calls: [text === 'Price?' ? { name: 'price' } : { name: 'buy', args: { usd: text } }] }
  })
  const agent = defineAgent({ name: 'trader', model, tools: [price, buy] })
  const laps = defineGraph({ name: 'laps', state: { count: field(0n), log: field([], { reduce: append }) } })
    .node('lap', ({ count }) => ({ count: count + 1n }))
    .parallel('end', {
      exact: () => ({ log: [new Map([[new Date(0), new Set([Uint8Array.of(1)])]])] }),
      slow: async (_, ctx) => ({
        log: [await ctx.step('s', () => 'stepped'), await ctx.sleep(1000), await ctx.ask('Name?')],
      }),
    })
    .edge(START, 'lap')
    .route('lap', ['lap', 'end'], ({ count }) => (count < 140n ? 'lap' : 'end'))
    .edge('end', END)
    .compile()
  const policy = spendPolicy({ askAboveUsd: '50', maxPerDayUsd: '150' })
  const runtime = testRuntime({ graphs: [agent, laps], store, policy, clock: testClock(time) })
  return { runtime, orders }
}

if (process.argv[1] === import.meta.filename) {
  const { runtime } = program(sqliteStore(process.argv[2]), '2026-01-01T00:00:00Z')
  for (const [id, text] of Object.entries({ asked: 'Price?', bought: '40', waiting: '100' })) {
    await runtime.run('trader', text, { id, thread: 'me', user: 'ann' })
  }
  await runtime.run('laps', {}, { id: 'laps' })
  await runtime.prune({ olderThanMs: 0, keepLast: 1 })
  await runtime.close()
}
