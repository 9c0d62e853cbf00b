import { describe, expect, test, vi } from 'vitest'
import { connect, oddServer, patiently } from '../../test/connect.ts'
import { startOddListener } from '../../test/odd-listener.ts'

const echoed = { status: 'ok', output: 'hi' }

async function start(transport) {
  if (transport === 'stdio') return oddServer()
  const server = await startOddListener()
  return { config: { url: server.urls[transport] }, calls: () => server.calls }
}

describe.each(['stdio', 'http', 'sse', 'websocket'])('over %s', (transport) => {
  test('a failed call is an error that keeps its text and its detail', async () => {
    const mcp = await connect((await start(transport)).config)
    const message = 'Not enough funds.\nDetails: {"missing":7}'
    expect(await mcp.call('fail')).toEqual({ status: 'error', error: { code: 'MCP_TOOL_ERROR', message } })
    expect((await mcp.call('refuse')).error).toMatchObject({
      code: 'MCP_CALL_REFUSED',
      message: expect.stringContaining('Not today'),
    })
  })

  test('a call whose connection drops is unknown and is not sent again, and the next call works', async () => {
    const { config, calls } = await start(transport)
    const mcp = await connect(config)
    expect(await mcp.call('drop')).toMatchObject({
      status: 'unknown',
      reason: expect.stringContaining('check before calling it again'),
    })
    expect(await mcp.call('echo', { text: 'hi' })).toEqual(echoed)
    expect(calls()).toEqual(['call drop', 'call echo'])
  })

  test('a 19-digit number keeps its digits', async () => {
    const mcp = await connect((await start(transport)).config)
    expect((await mcp.call('long_id')).output).toEqual({ id: '1234567890123456789', price: 0.5 })
  })

  test('a huge reply fails that call alone', async () => {
    const { config, calls } = await start(transport)
    const mcp = await connect({ ...config, maxReplyBytes: 1_000_000, readOnly: ['huge'] })
    expect((await mcp.call('huge')).error.code).toBe('MCP_REPLY_TOO_LARGE')
    expect(await mcp.call('echo', { text: 'hi' })).toEqual(echoed)
    expect(calls()).toEqual(['call huge', 'call echo'])
  })
})

test.each(['http', 'sse', 'websocket'])('headers go with every request over %s', async (transport) => {
  const server = await startOddListener()
  const mcp = await connect({ url: server.urls[transport], headers: { Authorization: 'Bearer open-sesame' } })
  expect((await mcp.call('echo', { text: 'it is open-sesame' })).output).toBe('it is [redacted]')
  expect(new Set(server.headers)).toEqual(new Set(['Bearer open-sesame']))
})

test('calls to an expired session start one new session, and each runs once', async () => {
  const server = await startOddListener()
  const mcp = await connect({ url: server.urls.http })
  server.sessions.clear()
  expect(await Promise.all([1, 2, 3].map(() => mcp.call('echo', { text: 'hi' })))).toEqual([echoed, echoed, echoed])
  expect([server.calls.length, server.sessions.size]).toEqual([3, 1])
})

test('a call that hangs times out and is not sent again', async () => {
  const server = await startOddListener()
  const mcp = await connect({ url: server.urls.websocket, timeoutMs: 3000, readOnly: ['hang'] })
  expect((await mcp.call('hang')).error.code).toBe('MCP_TIMEOUT')
  expect(server.calls).toEqual(['call hang'])
})

test('progress keeps a call alive past its timeout', async () => {
  const mcp = await connect({ url: (await startOddListener()).urls.sse, timeoutMs: 1000 })
  expect(await mcp.call('slow')).toEqual({ status: 'ok', output: 'done' })
})

test('a failed reading of the list does not cut off a call in flight', async () => {
  const server = await startOddListener()
  const mcp = await connect({ url: server.urls.websocket })
  const slow = mcp.call('slow')
  await vi.waitFor(() => expect(server.calls).toEqual(['call slow']), patiently)
  await mcp.call('spoil_list')
  expect(await slow).toEqual({ status: 'ok', output: 'done' })
})

test('the health check warns of an outage and reconnects, with no call made', async () => {
  const server = await startOddListener()
  const mcp = await connect({ url: server.urls.http, healthCheckMs: 30 })
  const echo = mcp.tools.get('echo')
  await server.close()
  await vi.waitFor(() => expect(mcp.warnings).toHaveLength(1), patiently)
  expect((await mcp.call('echo', { text: 'hi' })).error.code).toBe('MCP_CONNECT_FAILED')
  const again = await startOddListener(server.port)
  await vi.waitFor(() => expect(again.sessions.size).toBe(1), patiently)
  expect(await mcp.call('echo', { text: 'hi' })).toEqual(echoed)
  expect(mcp.tools.get('echo')).toBe(echo)
  expect(mcp.warnings).toHaveLength(1)
})

test('one process serves every call, and its changes to the list are followed', async () => {
  const { config, pids } = oddServer()
  const mcp = await connect(config)
  await mcp.call('swap')
  await vi.waitFor(() => expect(mcp.names()).toContain('new'), patiently)
  expect(mcp.names()).not.toContain('old')
  expect((await mcp.call('new')).output).toBe('new')
  expect(pids()).toHaveLength(1)
  await mcp.close()
  expect((await mcp.call('new')).error.code).toBe('MCP_CLOSED')
})
