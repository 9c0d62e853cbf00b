// A process on a shared SQLite file: `worker-process.ts FILE COMMAND [ARGUMENT]`. Each effect appends a line to FILE.log.
import { appendFileSync, statSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { append, createRuntime, defineAgent, defineGraph, END, field, START } from '../src/index.ts'
import { sqliteStore } from '../src/store/sqlite/index.ts'
import { scriptedModel } from '../src/testing/index.ts'

const [file, command, argument] = process.argv.slice(2)

const effect = (ctx, name) =>
  ctx.step(name, async () => {
    if (command.endsWith('die') && name === argument) process.kill(process.pid, 'SIGKILL')
    appendFileSync(`${file}.log`, `${name}\n`)
    await new Promise((resolve) => setTimeout(resolve, 20))
    return name
  })

const graph = defineGraph({ name: 'job', state: { log: field<string[]>([], { reduce: append }) } })
  .node('first', async (_, ctx) => ({ log: [await effect(ctx, 'a'), await effect(ctx, 'b')] }))
  .map(
    'each',
    () => ['c', 'd'],
    async (name, ctx) => ({ log: [await effect(ctx, name)] }),
    { concurrency: 1 },
  )
  .node('last', async (_, ctx) => ({ log: [await ctx.ask('Go on?'), await effect(ctx, 'e')] }))
  .edge(START, 'first')
  .edge('first', 'each')
  .edge('each', 'last')
  .edge('last', END)
  .compile()

const listener = defineGraph({ name: 'listener', state: { log: field<unknown[]>([], { reduce: append }) } })
  .node('listen', async (_, ctx) => ({ log: [await effect(ctx, String(await ctx.receive('word')))] }))
  .edge(START, 'listen')
  .route('listen', ['listen', END], ({ log }) => (log.at(-1) === 'end' ? END : 'listen'))
  .compile()

const runtime = createRuntime({ graphs: [graph, listener], store: sqliteStore(file) })

async function together() {
  const requests = await runtime.requests()
  console.log('ready')
  await text(process.stdin)
  return requests
}

if (command === 'die' || command === 'run') await runtime.run(graph, {}, { id: 'job' })
if (command === 'recover') await together().then(() => runtime.recover())
if (command === 'answer') await together().then(([{ id }]) => runtime.answer(id, argument))
if (command === 'send-and-die') {
  await runtime.run(listener, {}, { id: 'listener' })
  await runtime.send('listener', 'word', argument, { id: argument })
}
if (command === 'chat') {
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(512))).toString('hex')
  const model = {
    ...scriptedModel([]),
    generate: async () => ({
      text: noise(),
      calls: [],
      finish: 'stop',
      usage: { inputTokens: 123456, outputTokens: 250 },
      model: 'vendor/some-model',
    }),
  }
  const agent = defineAgent({ name: 'assistant', model })
  for (let turn = 0; turn < Number(argument); turn++) await runtime.run(agent, noise(), { thread: 'chat' })
  const messages = (await runtime.history('chat')).length
  await runtime.close()
  console.log(JSON.stringify({ messages, bytes: statSync(file).size }))
}
if (command === 'wait') {
  const asks = defineGraph({ name: 'asks', state: {} })
    .node('ask', async (_, ctx) => void (await ctx.ask('Go on?')))
    .edge(START, 'ask')
    .edge('ask', END)
    .compile()
  const heap = () => globalThis.gc() ?? process.memoryUsage().heapUsed
  await runtime.run(asks, {})
  const before = heap()
  for (let run = 0; run < Number(argument); run++) await runtime.run(asks, {})
  const bytes = heap() - before
  console.log(JSON.stringify({ bytes, waiting: (await runtime.requests()).length }))
}
await runtime.close()
