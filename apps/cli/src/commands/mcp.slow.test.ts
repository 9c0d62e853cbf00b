import { createRuntime } from '@capstan/core'
import { connectMcp } from '@capstan/mcp'
import { expect, onTestFinished, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

test('a host that is given the printed entry can order, and a person approves by the command in the reply', async () => {
  const { json } = await project()
  const [entry] = Object.values((await json('mcp', '--print-config', '--sandbox')).value.mcpServers)
  const { tools, close } = await connectMcp({ ...entry, needsApproval: false })
  onTestFinished(close)
  const reply = await createRuntime({ tools }).call('cex_place_order', {
    symbol: 'BTC/USDT',
    side: 'buy',
    type: 'market',
    cost: '100',
  })
  const [, id] = /capstan approve (\S+) --sandbox/.exec(JSON.stringify(reply))
  expect((await json('approve', id, '--sandbox')).value.actions).toMatchObject([{ status: 'done' }])
})

test('--http prints an entry that works, refuses a caller without its token, and stops on SIGTERM', async () => {
  const { start } = await project({ '.env': 'CAPSTAN_TOKEN=a-token-that-outlives-restarts' })
  const { child, seen, ended } = start('mcp', '--sandbox', '--http', '--port', '0')
  await expect.poll(() => seen.stderr, PATIENCE).toMatch(/Serving \d+ tools on http:\/\/127\.0\.0\.1:.*sandbox/)
  await expect.poll(() => seen.stdout, PATIENCE).toContain('Bearer a-token-that-outlives-restarts')
  const [entry] = Object.values(JSON.parse(seen.stdout).mcpServers)
  expect((await fetch(entry.url, { method: 'POST', body: '{}' })).status).toBe(401)
  const { tools, close } = await connectMcp({ ...entry, needsApproval: false })
  onTestFinished(close)
  const price = await createRuntime({ tools }).call('cex_get_price', { symbol: 'BTC' })
  expect(price).toMatchObject({ status: 'ok', output: { symbol: 'BTC/USDT', simulated: true } })
  child.kill('SIGTERM')
  expect((await ended).code).toBe(0)
})

test("a host's UTF-16 file brings its tools, and a server that is down costs a warning", async () => {
  const echo = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    const result = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'echo', version: '1' } },
      'tools/list': { tools: [{ name: 'say', description: 'Says it back.', inputSchema: { type: 'object', properties: { text: {} } } }] },
      'tools/call': { content: [{ type: 'text', text: params?.arguments?.text }] },
    }[method]
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'No.' } }) }))
  })`
  const node = (script) => ({ command: process.execPath, args: ['-e', script] })
  const file = `\uFEFF// mine\r\n${JSON.stringify({ mcpServers: { echo: node(echo), down: node('') } })}`
  const { json } = await project({ 'capstan.yaml': 'mcpServers: host.json', 'host.json': Buffer.from(file, 'utf16le') })
  const { stdout, stderr } = await json('tools', 'call', '--sandbox', 'echo_say', '{"text":"안녕 你好"}')
  expect(stdout).toContain('안녕 你好')
  expect(stderr).toMatch(/Warning: .*down/)
})

test("a server in capstan.yaml starts from that file's folder, wherever the command is run", async () => {
  const entry = `command: ${JSON.stringify(process.execPath)}, args: [where.cjs]`
  const where = 'console.error("In " + require("node:path").basename(process.cwd()) + ".")'
  const { capstan } = await project({
    'bot/capstan.yaml': `mcpServers:\n  plain: { ${entry} }\n  moved: { ${entry}, cwd: inner }`,
    'bot/where.cjs': where,
    'bot/inner/where.cjs': where,
  })
  const { stderr } = await capstan('tools', 'list', '--sandbox', '--config', 'bot/capstan.yaml')
  expect(stderr).toMatch(/"plain".*In bot\./)
  expect(stderr).toMatch(/"moved".*In inner\./)
})
