import { deepStrictEqual, match } from 'node:assert'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { load } from './load.mjs'

const chunk = (delta, finish = null) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finish }] })}\n\n`

/**
 * The time from asking to holding the first token, through an agent and the OpenAI SDK, less that of a bare fetch. The
 * server's pause before the token is measured and taken out of both. Its pause after it exposes any buffering.
 */
export async function firstToken({ quick }) {
  const [{ createRuntime, defineAgent }, { openaiCompatible }] = await Promise.all([
    load('@capstan/core'),
    load('@capstan/openai'),
  ])
  let paused = 0
  const server = createServer(async (request, response) => {
    await once(request.resume(), 'end')
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
    const start = performance.now()
    await sleep(5)
    paused = performance.now() - start
    response.write(chunk({ role: 'assistant', content: 'Ahoy' }))
    await sleep(15)
    response.end(`${chunk({ content: '.' }, 'stop')}data: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const baseURL = `http://127.0.0.1:${server.address().port}/v1`
  const agent = defineAgent({ name: 'agent', model: openaiCompatible({ model: 'local', baseURL }) })
  const runtime = createRuntime({ graphs: [agent] })

  async function* ours() {
    const { id } = await runtime.start(agent, 'Hello')
    for await (const event of runtime.events(id, { follow: true })) if (event.type === 'text.delta') yield event.text
    deepStrictEqual((await runtime.get(id)).output, 'Ahoy.')
  }
  async function* bare() {
    const response = await fetch(`${baseURL}/chat/completions`, { method: 'POST', body: '{}' })
    for await (const bytes of response.body) yield Buffer.from(bytes).toString()
  }
  async function wait(pieces) {
    const start = performance.now()
    const { value } = await pieces.next()
    const waited = performance.now() - start - paused
    match(value, /Ahoy/)
    await Array.fromAsync(pieces)
    return waited
  }

  const added = []
  while (added.length < (quick ? 3 : 31)) added.push((await wait(ours())) - (await wait(bare())))
  const [cold, ...warm] = added
  return { cold, value: warm.sort((a, b) => a - b)[Math.floor(warm.length / 2)] }
}
