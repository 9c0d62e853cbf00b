import { deepStrictEqual, ok } from 'node:assert'
import { join } from 'node:path'
import { load } from './load.mjs'
import { OPENAI, openaiFetch } from './openai-fetch.mjs'
import { conversation, loopCheck, mapCheck, numbers, TOOL_DESCRIPTION, toolNames } from './workload.mjs'

const { append, createRuntime, defineAgent, defineGraph, defineTool, END, field, START } = await load('@capstan/core')

async function open(graph, { store, folder }) {
  const sqlite = store === 'sqlite' && (await load('@capstan/core/sqlite'))
  return createRuntime({ graphs: [graph], ...(sqlite && { store: sqlite.sqliteStore(join(folder, 'capstan.db')) }) })
}

function outputOf(run) {
  if (run.status !== 'done') throw new Error(`The run is ${run.status}: ${JSON.stringify(run.error)}`)
  return run.output
}

/** Runs a graph, and checks outside the timing that each unit of its work left an event in the journal. */
async function journaled(graph, input, params, { pick, check }) {
  const runtime = await open(graph, params)
  let verified = false
  return {
    units: params.size,
    run: () => runtime.run(graph, input),
    async check(run) {
      check(pick(outputOf(run)))
      if (verified) return
      let recorded = 0
      for await (const event of runtime.events(run.id, { follow: false })) {
        if (event.type === 'node.completed') recorded += event.updates?.length ?? 1
      }
      ok(recorded >= params.size, `Only ${recorded} of ${params.size} updates were journaled.`)
      verified = true
    },
  }
}

const counter = (size) =>
  defineGraph({ name: 'loop', state: { count: field(0), note: field('') }, limits: { steps: size + 10 } }).node(
    'step',
    ({ count }) => ({ count: count + 1 }),
  )

const countTo = (size) =>
  counter(size)
    .edge(START, 'step')
    .route('step', ['step', END], ({ count }) => (count < size ? 'step' : END))
    .compile()

export function loop(params) {
  return journaled(countTo(params.size), {}, params, { pick: ({ count }) => count, check: loopCheck(params.size) })
}

export function map(params) {
  const graph = defineGraph({ name: 'map', state: { items: field(), doubled: field([], { reduce: append }) } })
    .map(
      'double',
      ({ items }) => items,
      (n) => ({ doubled: [n * 2] }),
    )
    .edge(START, 'double')
    .edge('double', END)
    .compile()
  const expected = { pick: ({ doubled }) => doubled, check: mapCheck(params.size) }
  return journaled(graph, { items: numbers(params.size) }, params, expected)
}

/** A model that answers at once, after the conversion that every provider makes. */
async function instantModel(nextCall, { size }) {
  const { toWire } = await load('@capstan/core/provider')
  const usage = { inputTokens: 1, outputTokens: 1 }
  return {
    provider: 'instant',
    id: 'instant',
    async generate(request) {
      const wire = toWire(request, 'instant/instant')
      const call = nextCall()
      if (!call) deepStrictEqual(wire.messages.length, 2 * size - 1)
      const calls = call ? [{ id: call.id, name: call.name, arguments: JSON.stringify(call.args) }] : []
      return wire.toReply({ text: call ? '' : 'done', calls, finish: 'stop', usage })
    },
  }
}

async function openaiModel(nextCall, params) {
  const { openai } = await load('@capstan/openai')
  // Named by the variable, the URL counts as OpenAI's own, so each reply is priced as a user's would be.
  process.env.OPENAI_BASE_URL = OPENAI.baseURL
  return openai({ ...OPENAI, fetch: openaiFetch(nextCall, params) })
}

export async function agent(params) {
  const { z } = await load('zod')
  const { nextCall, execute, measured } = conversation(params)
  const model = await (params.openai ? openaiModel : instantModel)(nextCall, params)
  const readOnly = !params.writes
  const tools = toolNames(params.tools).map((name) =>
    defineTool({ name, description: TOOL_DESCRIPTION, input: z.object({ n: z.number() }), readOnly, execute }),
  )
  const graph = defineAgent({ name: 'agent', model, tools, limits: { steps: params.size + 1 } })
  const runtime = await open(graph, params)
  return measured(async () => outputOf(await runtime.run(graph, 'Go')))
}

/** What a service does all day, in a store that already holds `size` runs. */
export async function storedRuns(params) {
  const graph = countTo(1)
  const runtime = await open(graph, { ...params, store: 'sqlite' })
  const ids = []
  while (ids.length < params.size) ids.push((await runtime.run(graph, {})).id)
  const page = Math.min(20, params.size)
  let visit = 0
  return {
    units: 1,
    // So that the store stays near its size.
    maxRuns: Math.ceil(params.size / 5),
    run: async () => [
      await runtime.run(graph, {}),
      await runtime.get(ids[visit++ % ids.length]),
      await runtime.list({ limit: page }),
      await runtime.requests(),
      await runtime.recover(),
    ],
    check: ([run, old, listed, requests, due]) =>
      deepStrictEqual([run.status, old.status, listed.length, requests, due], ['done', 'done', page, [], []]),
  }
}

const countThenAsk = (size) =>
  counter(size)
    .node('ask', async (_, ctx) => ({ note: await ctx.ask('Go on?') }))
    .edge(START, 'step')
    .route('step', ['step', 'ask'], ({ count }) => (count < size ? 'step' : 'ask'))
    .edge('ask', END)
    .compile()

export async function pauseLongRun(params) {
  const graph = countThenAsk(params.size)
  const runtime = await open(graph, { ...params, store: 'sqlite' })
  deepStrictEqual((await runtime.run(graph, {})).status, 'waiting')
  await runtime.close()
  return {}
}

export async function resumeLongRun(params) {
  const start = performance.now()
  const runtime = await open(countThenAsk(params.size), { ...params, store: 'sqlite' })
  const [question] = await runtime.requests()
  const run = await runtime.answer(question.id, 'yes')
  const value = performance.now() - start
  deepStrictEqual({ ...outputOf(run) }, { count: params.size, note: 'yes' })
  return { value }
}
