import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { startTelegram, TOKEN } from '../../../../../packages/telegram/test/telegram-server.ts'
import { bin, deadService, modelServer, PATIENCE, project } from '../../../test/project.ts'
import { KEYS, SIGNATURE } from '../../../test/unlisted-keys.ts'

const REFUSED = /not stored or sent/
const HASH = `0x${'5e'.repeat(32)}`
const AS_TERMINAL = `data:text/javascript,
  for (const stream of [process.stdin, process.stderr]) Object.assign(stream, { isTTY: true, hasColors: () => false })`

/** An RPC for Base and Solana that knows no transaction. */
async function recordingRpc() {
  const bodies: string[] = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    bodies.push(body)
    const reply = ({ id, method }) => ({ jsonrpc: '2.0', id, result: method === 'eth_chainId' ? '0x2105' : null })
    const calls = JSON.parse(body)
    response.setHeader('content-type', 'application/json')
    response.end(JSON.stringify(Array.isArray(calls) ? calls.map(reply) : reply(calls)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, bodies }
}

async function user({ hasModel = true, more = '' } = {}) {
  const [rpc, model] = await Promise.all([recordingRpc(), modelServer(Array(10).fill('Noted.'))])
  const config = `chains: { base: { rpcUrl: "${rpc.url}" } }
solana: { rpcUrl: "${rpc.url}" }
exchanges: { kraken: { baseUrl: "${await deadService()}" } }
${more}`
  const made = await project({ 'capstan.yaml': config }, hasModel ? model.env : {})
  function holders(secret: string): string[] {
    const entries = readdirSync(made.folder, { recursive: true, withFileTypes: true })
    const files = entries.filter((entry) => entry.isFile())
    const store = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    const places = { rpc: rpc.bodies, model: model.requests.map(({ body }) => JSON.stringify(body)), store }
    return Object.keys(places).filter((place) => places[place].some((held: string) => held.includes(secret)))
  }
  return { ...made, holders }
}

test.each([
  ['an EVM key', `${KEYS.evm} on base`, KEYS.hex, false],
  ['a Solana key', KEYS.solana, KEYS.solana, false],
  ['an EVM key in a sentence', `Why can I not sign a transaction with ${KEYS.evm}?`, KEYS.hex, true],
  ['a Solana key file', KEYS.solanaFile, KEYS.solanaFile, true],
  ['a seed phrase', KEYS.phrase, KEYS.phrase, true],
])('%s that is asked reaches no RPC, model or store', async (_, question, secret, hasModel) => {
  const { capstan, holders } = await user({ hasModel })
  const { code, stdout, stderr } = await capstan('ask', question)
  expect(holders(secret)).toEqual([])
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(REFUSED) })
  expect(stderr).not.toContain(secret)
})

test('a hash that is called one, and a signature by itself, are looked up', async () => {
  const { capstan, holders } = await user({ hasModel: false })
  await capstan('ask', `tx ${HASH} on base`)
  await capstan('ask', SIGNATURE)
  expect([holders(HASH), holders(SIGNATURE)]).toEqual(Array(2).fill(['rpc', 'store']))
})

test('a chat goes on after a key, and neither the next turn nor the line history has it', async () => {
  const { node, folder, holders } = await user()
  const { child, ended } = node('--import', AS_TERMINAL, bin, 'chat')
  child.stdin.end(`${KEYS.hex}\nTell me a story\n`)
  const { stdout, stderr } = await ended
  expect(holders(KEYS.hex)).toEqual([])
  expect([stdout, stderr]).toEqual([expect.stringContaining('Noted.'), expect.stringMatching(REFUSED)])
  expect(readFileSync(join(folder, 'data/chat-history'), 'utf8')).toBe('Tell me a story')
})

test('a key is refused over HTTP, in a fork and from Telegram', async () => {
  const telegram = await startTelegram()
  onTestFinished(telegram.close)
  const { start, holders } = await user({
    more: `telegram: { token: '${TOKEN}', users: [11], baseUrl: '${telegram.url}' }`,
  })
  const { child, seen, ended } = start('serve', '--port', '0')
  await expect.poll(() => seen.stdout, PATIENCE).toContain('#token=')
  const [, url, token] = /(http:\S+)\/#token=(\S+)/.exec(seen.stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const post = (path: string, body: object) =>
    fetch(`${url}${path}`, { method: 'POST', headers, body: JSON.stringify({ ...body, wait: true }) })

  const state = { question: `What is in ${KEYS.hex}?` }
  const { id } = await (await post('/runs', { graph: 'capstan', input: { question: 'Tell me a story' } })).json()
  const started = await post('/runs', { graph: 'capstan', input: state })
  const forked = await post(`/runs/${id}/fork`, { at: 'read', state })
  telegram.write(11, state.question)
  await expect.poll(() => telegram.shown.length, PATIENCE).toBeGreaterThan(0)
  child.kill('SIGTERM')
  await ended

  expect(holders(KEYS.hex)).toEqual([])
  expect([started.status, forked.status]).toEqual([400, 400])
  expect(telegram.shown[0].text).toMatch(REFUSED)
})

test("a key in the text for a user's own agent is refused, and a hash is not", async () => {
  const { capstan, folder, holders } = await user()
  const agent = `import { defineAgent } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
export default defineAgent({ name: 'own', model: scriptedModel(['Noted.']) })`
  writeFileSync(join(folder, 'agent.ts'), agent)
  expect((await capstan('run', 'agent.ts', `Import ${KEYS.evm}`)).stderr).toMatch(REFUSED)
  expect(holders(KEYS.hex)).toEqual([])
  expect((await capstan('run', 'agent.ts', `tx ${HASH}`)).stdout).toContain('Noted.')
})
