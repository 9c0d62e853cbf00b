import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import type { Message, Model, ModelDelta, ModelReply, ModelRequest } from '../packages/core/src/index.ts'
import { createRuntime, defineAgent, defineTool, fallback, withRetry } from '../packages/core/src/index.ts'
import { encodeReply } from './model-protocols.ts'
import { startModelServer, type Turn } from './model-server.ts'

type Make = (options: { baseURL: string; apiKey?: string; model?: string }) => Model

/** A tool with one required and one optional argument. */
export const spec = (name: string) => ({
  name,
  description: `The ${name} tool.`,
  inputSchema: {
    type: 'object',
    properties: { symbol: { type: 'string' }, limit: { type: 'number', exclusiveMinimum: 0 } },
    required: ['symbol'],
    additionalProperties: false,
  },
})

/** A request with one question and one tool, `price`. */
export const question: ModelRequest = { messages: [{ role: 'user', text: 'Price?' }], tools: [spec('price')] }

/** The request that follows a reply: the reply as a store gives it back, and a result for each call. */
export function followUp(request: ModelRequest, reply: ModelReply, results: string[] = []): ModelRequest {
  const { text, thinking, calls, opaque } = JSON.parse(JSON.stringify(reply)) as ModelReply
  const answers = calls.map(
    ({ id, name }, at): Message => ({ role: 'tool', callId: id, name, text: results[at] ?? 'ok', isError: false }),
  )
  const next: Message[] = answers.length > 0 ? answers : [{ role: 'user', text: results[0] ?? 'Go on.' }]
  return { ...request, messages: [...request.messages, { role: 'assistant', text, thinking, calls, opaque }, ...next] }
}

/** A loopback server that lasts for one test. */
export async function serve(script: Parameters<typeof startModelServer>[0]) {
  const server = await startModelServer(script)
  onTestFinished(() => server.close())
  return Object.assign(server, { body: (index = -1) => server.requests.at(index)?.body })
}

/** Collects deltas as a reader would show them. */
export function screen() {
  const shown = { text: '', thinking: '' }
  const onDelta = (delta: ModelDelta): void => {
    if (delta.type === 'reset') Object.assign(shown, { text: '', thinking: '' })
    else shown[delta.type] += delta.text
  }
  return { shown, onDelta }
}

const KEY = 'sk-suite-0123456789'
const quick = { initialDelayMs: 1 }

/** What every provider must do, through its real SDK. `overflow` is its server's own reply to a prompt too long. */
export function modelSuite(name: string, make: Make, overflow: unknown): void {
  async function setUp(script: Parameters<typeof serve>[0]) {
    const server = await serve(script)
    return { server, model: make({ baseURL: server.url, apiKey: KEY }) }
  }

  describe(`${name}: replies`, () => {
    test('streams thinking and text, and reports usage and who answered', async () => {
      const { server, model } = await setUp([{ thinking: 'Let me see.', text: 'It is 65000 €🙂.' }])
      const { shown, onDelta } = screen()
      const reply = await model.generate({ ...question, instructions: 'Be brief.' }, { onDelta })
      expect(shown).toEqual({ thinking: 'Let me see.', text: 'It is 65000 €🙂.' })
      expect(reply).toMatchObject({ ...shown, finish: 'stop', calls: [], usage: { inputTokens: 10, outputTokens: 5 } })
      expect(reply.model).toBe(`${model.provider}/${model.id}`)
      expect(JSON.stringify(server.body())).toContain('Be brief.')
      expect(JSON.stringify(server.requests[0]?.headers)).toContain(KEY)
    })

    test('any reply survives being cut into deltas of any size', async () => {
      let turn: Turn = ''
      const { model } = await setUp(() => turn)
      const text = fc.string({ unit: 'grapheme', maxLength: 12 })
      const calls = fc.array(fc.record({ name: fc.constant('price'), args: fc.record({ symbol: text }) }), {
        maxLength: 3,
      })
      const replies = fc.record({ text, thinking: text, calls, pieceLength: fc.integer({ min: 1, max: 30 }) })
      const property = fc.asyncProperty(replies, async (served) => {
        turn = served
        const reply = await model.generate(question)
        expect([reply.text, reply.thinking ?? '']).toEqual([served.text, served.thinking])
        expect(reply.calls.map((call) => JSON.parse(call.arguments))).toEqual(served.calls.map((call) => call.args))
      })
      await fc.assert(property, { seed: 1, numRuns: 25 })
    })

    test('a damaged stream gives a well-formed reply or a model error, and nothing else', async () => {
      let damage = { keep: [true], at: 0, junk: null as unknown }
      const { model } = await setUp(({ api }) => {
        const whole = encodeReply(api, { thinking: 'Hm.', text: 'Ok.', calls: [{ name: 'price' }] }, 0)
        let seen = 0
        const spoil = (key: string, value: unknown) => (key && seen++ === damage.at ? damage.junk : value)
        const kept = whole.filter((_, at) => damage.keep[at] ?? true)
        return { events: kept.map((event) => JSON.parse(JSON.stringify(event, spoil))) }
      })
      const junk = fc.constantFrom<unknown>(null, 7, 'x', [], {}, [null])
      const damages = fc.record({ keep: fc.array(fc.boolean(), { maxLength: 6 }), at: fc.nat(60), junk })
      const property = fc.asyncProperty(damages, async (given) => {
        damage = given
        const reply = await model.generate(question).catch((error) => void expect(error.code).toMatch(/^MODEL_/))
        if (!reply) return
        const strings = [reply.text, reply.thinking ?? '', ...reply.calls.flatMap(Object.values)]
        expect(strings.filter((value) => typeof value !== 'string')).toEqual([])
        expect(reply.usage.inputTokens + reply.usage.outputTokens).toBeGreaterThanOrEqual(0)
      })
      await fc.assert(property, { seed: 2, numRuns: 80 })
    })

    test('cut-off arguments are never repaired, and go back quoted', async () => {
      const { server, model } = await setUp([
        { calls: [{ name: 'price', args: '{"limit": 65' }], finish: 'length' },
        'Ok.',
      ])
      const reply = await model.generate(question)
      expect(reply).toMatchObject({ finish: 'length', calls: [{ arguments: '{"limit": 65' }] })
      await model.generate(followUp(question, reply))
      expect(JSON.stringify(server.body())).toContain('invalid_arguments')
    })

    test('a call with no argument deltas is blank or empty, and goes back as an empty object', async () => {
      const { server, model } = await setUp([{ calls: [{ name: 'price', args: '' }] }, 'Ok.'])
      const reply = await model.generate(question)
      expect(['', '{}']).toContain(reply.calls[0]?.arguments)
      await model.generate(followUp(question, reply))
      expect(JSON.stringify(server.body())).toMatch(/"(arguments|input)":"?\{\}/)
    })

    test('a call that was printed as text is recovered', async () => {
      const { model } = await setUp(['```json\n{"name": "price", "parameters": {"symbol": "BTC"}}\n```'])
      const { shown, onDelta } = screen()
      const reply = await withRetry(model).generate(question, { onDelta })
      expect(reply).toMatchObject({ text: '', calls: [{ name: 'price', arguments: '{"symbol":"BTC"}' }] })
      expect(shown.text).toBe('')
    })
  })

  describe(`${name}: requests`, () => {
    test('unsafe tool names get distinct safe aliases, and come back as they were', async () => {
      const names = ['a.b', 'a_b', `9${'x'.repeat(80)}`]
      let aliases: string[] = []
      const { model } = await setUp(({ body }) => {
        aliases = body.tools.map(
          (tool: { name?: string; function: { name: string } }) => tool.name ?? tool.function.name,
        )
        return { calls: aliases.map((alias) => ({ name: alias })) }
      })
      const reply = await model.generate({ ...question, tools: names.map(spec) })
      expect(reply.calls.map((call) => call.name)).toEqual(names)
      for (const alias of aliases) expect(alias).toMatch(/^[a-zA-Z_][\w-]{0,63}$/)
    })

    test("another vendor's call ids become safe and unique, in calls and results alike", async () => {
      const { server, model } = await setUp(['Ok.'])
      const request = [['fn.price:0', 'x'.repeat(45)], ['call_0', 'call_0', ''], ['call_0']].reduce((before, ids) => {
        const calls = ids.map((id) => ({ id, name: 'price', arguments: '{}' }))
        return followUp(before, { text: '', calls, finish: 'tool-calls', usage: { inputTokens: 0, outputTokens: 0 } })
      }, question)
      await model.generate(request)
      expect(server.requests[0]?.results).toHaveLength(6)
      const ids = [...JSON.stringify(server.body()).matchAll(/"(?:\w+_)?id":"([^"]*)"/g)].map(([, id]) => id)
      for (const id of ids)
        expect([id, ids.filter((other) => other === id).length]).toEqual([expect.stringMatching(/^[\w-]{1,40}$/), 2])
      expect(ids).toHaveLength(server.requests[0]?.api === 'ollama' ? 0 : 12)
    })

    test('a union at the root of a schema is sent as a plain object', async () => {
      const { server, model } = await setUp(['Ok.'])
      const inputSchema = {
        anyOf: [spec('').inputSchema, { type: 'object', properties: { price: { type: 'string' } } }],
      }
      await model.generate({ ...question, tools: [{ ...spec('order'), inputSchema }] })
      const [tool] = server.body().tools
      const sent = tool.input_schema ?? tool.parameters ?? tool.function.parameters
      expect([sent.type, sent.anyOf, Object.keys(sent.properties)]).toEqual([
        'object',
        undefined,
        ['symbol', 'limit', 'price'],
      ])
    })

    test('thinking goes back to its model, but not after the model, prompt, tools or history change', async () => {
      const { server, model } = await setUp(() => ({ thinking: 'Pondering.', calls: [{ name: 'price' }] }))
      const next = followUp(question, await model.generate(question))
      const replays = async (to: Model, request: ModelRequest) => {
        await to.generate(request)
        return JSON.stringify(server.body()).includes('Pondering.')
      }
      expect(await replays(model, next)).toBe(true)
      expect(await replays(make({ baseURL: server.url, model: 'other' }), next)).toBe(false)
      expect(await replays(model, { ...next, instructions: 'New.' })).toBe(false)
      expect(await replays(model, { ...next, tools: [...next.tools, spec('gas')] })).toBe(false)
      expect(
        await replays(model, { ...next, messages: next.messages.with(0, { role: 'user', text: 'Summary.' }) }),
      ).toBe(false)
      expect(await replays(model, next)).toBe(true)
    })

    test('the output schema reaches the model', async () => {
      const { server, model } = await setUp(['[]'])
      await model.generate({ ...question, output: { type: 'array', description: 'Ranked coins' } })
      expect(JSON.stringify(server.body())).toContain('Ranked coins')
    })
  })

  describe(`${name}: faults`, () => {
    test.each<[string, Turn, string]>([
      ['429', { status: 429 }, 'MODEL_RATE_LIMITED'],
      ['500', { status: 500 }, 'MODEL_UNAVAILABLE'],
      ["a proxy's 502 page", { status: 502, body: '<html>Bad gateway</html>' }, 'MODEL_UNAVAILABLE'],
      ['a stream cut half-way', { text: 'A false start, never ended.', cut: true }, 'MODEL_UNAVAILABLE'],
      ['a stream that ends early', { text: 'A false start, never ended.', cut: 'cleanly' }, 'MODEL_UNAVAILABLE'],
    ])('%s fails one attempt, and is retried', async (_, fault, code) => {
      const { server, model } = await setUp([fault, fault, 'Fine.'])
      await expect(model.generate(question)).rejects.toMatchObject({ code, retryable: true })
      expect(server.requests).toHaveLength(1)
      const { shown, onDelta } = screen()
      expect((await withRetry(model, quick).generate(question, { onDelta })).text).toBe('Fine.')
      expect(shown.text).toBe('Fine.')
    })

    test.each<[string, Turn, string]>([
      ['a bad key', { status: 401, body: { error: { message: `Incorrect key ${KEY}` } } }, 'MODEL_AUTH'],
      ['a bad request', { status: 400 }, 'MODEL_BAD_REQUEST'],
      ['a redirect', { status: 307, headers: { location: '/moved/messages' } }, 'MODEL_BAD_REQUEST'],
      ['an overflowing context', { status: 400, body: overflow }, 'MODEL_CONTEXT_OVERFLOW'],
    ])('%s is never retried, and shows no key', async (_, fault, code) => {
      const { server, model } = await setUp([fault, 'Fine.'])
      const error = await withRetry(model, quick)
        .generate(question)
        .catch((thrown) => thrown)
      expect(error.code).toBe(code)
      expect(`${error.stack} ${error.cause}`).not.toContain(KEY)
      expect(server.requests).toHaveLength(1)
    })

    test('an outage gets five attempts in all, and Retry-After is obeyed up to the cap', async () => {
      const headers = (index: number) => ({ 'retry-after': index === 0 ? '0.02' : '3600' })
      const { server, model } = await setUp((_, index) => ({ status: 429, headers: headers(index) }))
      const waits: number[] = []
      const patient = withRetry(model, { ...quick, maxDelayMs: 30, onRetry: ({ delayMs }) => waits.push(delayMs) })
      await expect(patient.generate(question)).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED' })
      expect([server.requests.length, waits]).toEqual([5, [20, 30, 30, 30]])
    })

    test('a hang times out, and the next model answers', async () => {
      const { model } = await setUp(() => ({ hang: true }))
      const spare = await setUp(['Fine.'])
      const errors: unknown[] = []
      const hasty = withRetry(model, { attempts: 1, timeoutMs: 50 })
      const reply = await fallback([hasty, spare.model], { onFallback: ({ error }) => errors.push(error) }).generate(
        question,
      )
      expect([reply.text, errors]).toMatchObject(['Fine.', [{ code: 'MODEL_TIMEOUT' }]])
    })

    test('an agent gets through a rate limit, an overflow and a cut stream, and runs its tool once', async () => {
      const { server, model } = await setUp([
        'A long answer. '.repeat(200),
        { status: 429 },
        { thinking: 'Pondering.', calls: [{ name: 'price', args: { symbol: 'BTC' } }] },
        { status: 400, body: overflow },
        'The notes.',
        { text: 'A false start, never ended.', cut: true },
        'It is 65000.',
      ])
      let runs = 0
      const execute = () => `65000, run ${++runs}`
      const tools = [defineTool({ ...spec('price'), input: spec('price').inputSchema, execute })]
      const agent = defineAgent({ name: 'helper', model: withRetry(model, quick), tools })
      const runtime = createRuntime({ graphs: [agent] })
      await runtime.run(agent, 'Hello.', { thread: 't' })
      expect(await runtime.run(agent, 'Price?', { thread: 't' })).toMatchObject({ output: 'It is 65000.' })
      expect(server.requests.at(-1)?.results).toEqual([expect.stringContaining('The notes.'), '65000, run 1'])
      expect(JSON.stringify(server.body())).not.toMatch(/A long answer|Pondering/)
    })

    test('a cancel closes the connection and throws its reason', async () => {
      const controller = new AbortController()
      const { server, model } = await setUp(() => {
        controller.abort(new Error('Stop.'))
        return { hang: true }
      })
      await expect(model.generate(question, { signal: controller.signal })).rejects.toThrow('Stop.')
      await server.requests[0]?.closed
    })

    test('a server that is gone is named in the error', async () => {
      const { server, model } = await setUp([])
      await server.close()
      const message = expect.stringContaining(server.url)
      await expect(model.generate(question)).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE', message })
    })
  })
}
