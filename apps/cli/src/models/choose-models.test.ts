import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, expect, test, vi } from 'vitest'
import { modelServer } from '../../test/project.ts'
import { chooseModels } from './choose-models.ts'

const models = [{ name: 'copy:latest', remote_host: 'https://cloud.invalid' }, { name: 'llama3:8b' }]
const ollama = createServer((_, response) => response.end(JSON.stringify({ models })))
await once(ollama.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void ollama.close())

const OLLAMA_HOST = `127.0.0.1:${ollama.address().port}`
const keys = { OPENAI_API_KEY: 'openai-key', ANTHROPIC_API_KEY: 'anthropic-key', OLLAMA_HOST }
const choose = (flags, config = {}, env = keys) => chooseModels({ flags, config, env })
const hello = { messages: [{ role: 'user', text: 'Hello' }], tools: [] }

test.each([
  [{}, /^openai\/.* \(found OPENAI_API_KEY\)$/],
  [{ model: 'claude-x' }, /^anthropic\/claude-x/],
  [{ model: 'anthropic:x' }, /^anthropic\/x$/],
  [
    { provider: 'Anthropic', model: 'a', fallback: ['b', 'openai/c'] },
    /^anthropic\/a, then anthropic\/b, then openai\/c$/,
  ],
  [{ mode: 'local', localModel: 'llama3:8b' }, /^ollama\/llama3:8b/],
  [{ mode: 'local' }, /^ollama\/llama3:8b/],
  [{ mode: 'mixed', localModel: 'small', model: 'big' }, /^ollama\/small, which can ask openai\/big/],
])('%j chooses %s', async (flags, description) => {
  expect((await choose(flags)).description).toMatch(description)
})

test.each([
  [{ provider: 'opnai' }, keys, 'Did you mean "openai"?'],
  [{ provider: 'gemini' }, keys, 'Set GEMINI_API_KEY'],
  [{ mode: 'remote' }, {}, 'needs a cloud provider'],
  [{ mode: 'local', localModel: 'big:120b-cloud' }, keys, 'runs in its cloud'],
  [{ mode: 'local', localModel: 'copy' }, keys, 'runs in its cloud'],
  [{ mode: 'local', localModel: 'llama3:8b', fallback: ['big:cloud'] }, keys, 'runs in its cloud'],
  [{ mode: 'local', provider: `http://${OLLAMA_HOST}/v1`, model: 'big:cloud' }, keys, 'runs in its cloud'],
  [{ mode: 'local', provider: 'openai' }, keys, 'cannot use openai'],
  [{ mode: 'local', localModel: 'x', fallback: ['openai'] }, keys, 'cannot use openai'],
])('%j is refused', async (flags, env, message) => {
  await expect(choose(flags, {}, env)).rejects.toThrow(message)
})

test('local mode leaves out the cloud models of the configuration', async () => {
  const config = { model: { provider: 'openai', name: 'big', localModel: 'small', fallback: ['anthropic'] } }
  expect((await choose({ mode: 'local' }, config)).description).toBe('ollama/small (local)')
})

test("a compatible server gets neither a vendor's key nor the configuration's", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'openai-key')
  const server = await modelServer(['Hi'])
  const { lead } = await choose(
    { provider: `${server.url}/v1`, model: 'm' },
    { model: { provider: 'openai', apiKey: 'config-key' } },
  )
  await lead.generate(hello)
  expect(JSON.stringify(server.requests[0].headers)).not.toMatch(/openai-key|config-key/)
})
