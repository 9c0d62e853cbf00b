const tool = (name, more) => ({ name, description: name, inputSchema: { type: 'object' }, ...more })
const text = (value) => ({ content: [{ type: 'text', text: value }] })
const echoSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
const tools = [
  tool('echo', { inputSchema: echoSchema, annotations: { readOnlyHint: true } }),
  ...['env', 'fail', 'drop', 'hang', 'huge', 'swap', 'old', 'refuse', 'long_id', 'slow', 'spoil_list'].map((name) =>
    tool(name),
  ),
  tool('as_told', { inputSchema: { type: 'object', properties: { json: { type: 'string' } } } }),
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

let isListSpoilt = false

async function work(progressToken, send) {
  for (let progress = 1; progress <= 15; progress++) {
    await new Promise((resolve) => setTimeout(resolve, 100))
    if (progressToken !== undefined) send({ method: 'notifications/progress', params: { progressToken, progress } })
  }
}

/** Answers one message of the 2025 protocol, over any transport. */
export function answer({ id, method, params }, { send, log, drop, badTools }) {
  const reply = (result) => send({ id, result })
  if (id === undefined) return
  if (method === 'initialize') {
    const capabilities = { tools: { listChanged: true } }
    return reply({ protocolVersion: '2025-06-18', capabilities, serverInfo: { name: 'odd', version: '1' } })
  }
  if (method === 'tools/list' && isListSpoilt) {
    isListSpoilt = false
    return send({ id, error: { code: -32603, message: 'Busy' } })
  }
  if (method === 'tools/list') {
    return reply(
      params?.cursor === ''
        ? { tools: [...tools.slice(2), ...(badTools ? bad : [])], nextCursor: '' }
        : { tools: tools.slice(0, 2), nextCursor: '' },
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
    case 'as_told':
      return send({ id, ...JSON.parse(params.arguments.json) })
    case 'long_id':
      return reply({ content: [], structuredContent: { id: JSON.rawJSON('1234567890123456789'), price: 0.5 } })
    case 'slow':
      return work(params._meta?.progressToken, send).then(() => reply(text('done')))
    case 'spoil_list':
      isListSpoilt = true
      send({ method: 'notifications/tools/list_changed' })
      return reply(text('spoilt'))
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
