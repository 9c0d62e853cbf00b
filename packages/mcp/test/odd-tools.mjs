const tool = (name, more) => ({ name, description: name, inputSchema: { type: 'object' }, ...more })
const text = (value) => ({ content: [{ type: 'text', text: value }] })
const echoSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
const tools = [
  tool('echo', { inputSchema: echoSchema, annotations: { readOnlyHint: true } }),
  ...['env', 'fail', 'drop', 'hang', 'huge', 'swap', 'old', 'refuse'].map((name) => tool(name)),
]
const bad = [
  null,
  tool('no_schema', { inputSchema: 'none' }),
  tool('bad_type', { inputSchema: { type: 'object', properties: { a: { type: 'wat' } } } }),
  tool('bad_ref', { inputSchema: { type: 'object', properties: { a: { $ref: '#/nowhere' } } } }),
  tool('line\nbreak'),
  tool('echo'),
  tool('wallet.balance'),
  tool('x'.repeat(100)),
]

/** Answers one message of the 2025 protocol, over any transport. */
export function answer({ id, method, params }, { send, log, drop, badTools }) {
  const reply = (result) => send({ id, result })
  if (id === undefined) return
  if (method === 'initialize') {
    const capabilities = { tools: { listChanged: true } }
    return reply({ protocolVersion: '2025-06-18', capabilities, serverInfo: { name: 'odd', version: '1' } })
  }
  if (method === 'tools/list') {
    return reply(
      params?.cursor
        ? { tools: [...tools.slice(2), ...(badTools ? bad : [])] }
        : { tools: tools.slice(0, 2), nextCursor: 'more' },
    )
  }
  if (method !== 'tools/call') return send({ id, error: { code: -32601, message: 'Method not found' } })
  log(`call ${params.name}`)
  switch (params.name) {
    case 'env':
      return reply({ content: [], structuredContent: { ...process.env } })
    case 'fail':
      return reply({ ...text('Not enough funds.'), structuredContent: { missing: 7 }, isError: true })
    case 'refuse':
      return send({ id, error: { code: -32602, message: 'Not today' } })
    case 'drop':
      return drop()
    case 'hang':
      return
    case 'huge':
      return reply(text('x'.repeat(2_000_000)))
    case 'swap':
      tools[tools.findIndex(({ name }) => name === 'old')] = tool('new')
      send({ method: 'notifications/tools/list_changed' })
      return reply(text('swapped'))
    default:
      return reply(text(params.arguments.text ?? params.name))
  }
}
