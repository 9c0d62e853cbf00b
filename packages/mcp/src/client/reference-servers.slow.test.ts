import { spawn } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { connect, here, tempFolder } from '../../test/connect.ts'

const script = (name) => here(`../node_modules/@modelcontextprotocol/${name}/dist/index.js`)

async function listenEverything(mode, path) {
  const args = ['--import', here('./pin-loopback.mjs'), script('server-everything'), mode]
  const child = spawn(process.execPath, args, { env: { PORT: '0' }, stdio: ['ignore', 'pipe', 'ignore'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.startsWith('pinned')) continue
    expect(line).toMatch(/^pinned 127\.0\.0\.1:\d+$/)
    child.stdout.on('data', () => {})
    return { url: `http://${line.split(' ')[1]}${path}` }
  }
  throw new Error('server-everything did not start')
}

test.each([
  ['stdio', async () => ({ command: process.execPath, args: [script('server-everything'), 'stdio'] })],
  ['Streamable HTTP', () => listenEverything('streamableHttp', '/mcp')],
  ['SSE', () => listenEverything('sse', '/sse')],
])('server-everything works over %s', async (_, start) => {
  const mcp = await connect(await start())
  expect(mcp.warnings).toEqual([])
  expect(await mcp.call('echo', { message: 'héllo' })).toEqual({ status: 'ok', output: 'Echo: héllo' })
  expect((await mcp.call('get-sum', { a: 2, b: 'three' })).error.message).toMatch(/\bb\b/)
  expect((await mcp.call('get-structured-content', { location: 'Chicago' })).output).toHaveProperty('temperature')
  expect((await mcp.call('get-tiny-image')).output.content.map(({ type }) => type)).toContain('image')
})

test('server-filesystem writes and reads in its folder', async () => {
  const folder = realpathSync(tempFolder())
  const args = [script('server-filesystem'), folder]
  const mcp = await connect({ command: process.execPath, args, trustReadOnlyHints: true })
  const path = join(folder, 'note.txt')
  expect(mcp.warnings).toEqual([])
  expect((await mcp.call('write_file', { path, content: 'ahoy' })).status).toBe('ok')
  expect(readFileSync(path, 'utf8')).toBe('ahoy')
  expect(await mcp.call('read_text_file', { path })).toEqual({ status: 'ok', output: { content: 'ahoy' } })
  expect((await mcp.call('read_text_file', { path: join(folder, 'absent') })).error.code).toBe('MCP_TOOL_ERROR')
  expect([mcp.tools.get('read_text_file').readOnly, mcp.tools.get('write_file').readOnly]).toEqual([true, false])
})
