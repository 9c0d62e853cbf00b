import { afterEach, expect, test, vi } from 'vitest'
import { slipsSuite } from '../../../test/model-slips.ts'
import { modelSuite, question, serve } from '../../../test/model-suite.ts'
import { listOllamaModels, ollama, ollamaEmbedder } from './index.ts'

modelSuite('ollama', ollama, { error: 'the input length exceeds the context length' })
slipsSuite('ollama', ollama)

afterEach(() => vi.unstubAllEnvs())

test('the context size is explicit, and a prompt that cannot fit is refused, not truncated', async () => {
  const server = await serve(['Ok.'])
  const long = { ...question, messages: [{ role: 'user', text: 'word '.repeat(9000) }] }
  const small = ollama({ baseURL: server.url, contextTokens: 4096 })
  await expect(small.generate(long)).rejects.toMatchObject({ code: 'MODEL_CONTEXT_OVERFLOW' })
  await ollama({ baseURL: server.url }).generate(long)
  expect(server.requests).toMatchObject([
    { path: '/api/chat', body: { truncate: false, options: { num_ctx: 16_384 } } },
  ])
})

test('a model that is missing, and a server that is down, each name the command to run', async () => {
  const server = await serve([{ status: 404, body: { error: "model 'qwen3' not found" } }])
  await expect(ollama({ baseURL: server.url }).generate(question)).rejects.toThrow('ollama pull qwen3')
  const stopped = await serve([])
  await stopped.close()
  await expect(listOllamaModels({ baseURL: stopped.url })).rejects.toThrow('ollama serve')
})

test('OLLAMA_HOST may be a bare host and port, which gets no cloud key', async () => {
  const server = await serve(['Ok.'])
  vi.stubEnv('OLLAMA_HOST', new URL(server.url).host)
  vi.stubEnv('OLLAMA_API_KEY', 'cloud-key-123')
  expect(await listOllamaModels()).toEqual(['qwen3:latest'])
  await ollama().generate(question)
  expect(server.requests[0].headers.authorization).toBeUndefined()
})

test('embeds texts', async () => {
  const vectors = await ollamaEmbedder({ baseURL: (await serve([])).url }).embed(['aab', 'b'])
  expect(vectors.map((vector) => [vector[0], vector[1]])).toEqual([
    [2, 1],
    [0, 1],
  ])
})

test('what Ollama drops from a schema is written out or told in words', async () => {
  const server = await serve(['Ok.'])
  const inputSchema = {
    type: 'object',
    properties: { amount: { $ref: '#/$defs/amount' }, side: { const: 'buy' } },
    $defs: { amount: { type: 'string', pattern: '^[0-9]+$' } },
  }
  await ollama({ baseURL: server.url }).generate({
    ...question,
    tools: [{ name: 'order', description: '', inputSchema }],
  })
  expect(server.body().tools[0].function.parameters.properties).toEqual({
    amount: { type: 'string', description: '(pattern: "^[0-9]+$")' },
    side: { type: 'string', enum: ['buy'] },
  })
})
