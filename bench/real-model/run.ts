// Asks a model on Ollama 30 questions about the sandbox, and checks each answer against the sandbox's own data.
// node bench/real-model/run.ts MODEL [--offer N] [--only 1,2,3]   --offer N shows N tools, found by search, not all.
import { parseArgs } from 'node:util'
import { createRuntime, defineAgent } from '../../packages/core/src/index.ts'
import { ollama } from '../../packages/ollama/src/index.ts'
import { startChain, startExchange } from '../../packages/sandbox/src/index.ts'
import { cexToolkit } from '../../packages/toolkit-cex/src/index.ts'
import { evmToolkit } from '../../packages/toolkit-evm/src/index.ts'
import { holds, makeQuestions } from './questions.ts'

const options = { offer: { type: 'string' }, only: { type: 'string' } } as const
const { positionals, values } = parseArgs({ options, allowPositionals: true })
const balances = { USDT: '25840', BTC: '0.731', ETH: '12.65' }
const [exchange, chain] = await Promise.all([startExchange({ balances }), startChain()])
const model = ollama({ model: positionals[0], contextTokens: 8192, maxOutputTokens: 200, temperature: 0, think: false })
const analyst = {
  name: 'analyst',
  model,
  instructions:
    'You answer questions about crypto markets and chains. Always get the figures from a tool; never guess.',
  tools: [cexToolkit({ exchanges: { sandbox: exchange.config } }), evmToolkit({ chains: chain.toolkitOptions.chains })],
  ...(values.offer && { toolSearch: { above: 0, limit: Number(values.offer) } }),
}
const agent = defineAgent({ ...analyst, limits: { steps: 4, timeMs: 600_000 } })
const runtime = createRuntime({ graphs: [agent] })

// On a CPU the first request spends minutes reading the tools' schemas, which are cached from then on.
await runtime.run(defineAgent({ ...analyst, name: 'warm-up', limits: { steps: 1 } }), 'Hello')

const score = { asked: 0, right: 0, rightTool: 0 }
for (const [index, [question, tool, expected]] of (await makeQuestions(exchange, chain)).entries()) {
  if (values.only && !values.only.split(',').includes(`${index + 1}`)) continue
  const run = await runtime.run(agent, question, { thread: `${index}` })
  const answer = typeof expected === 'function' ? await expected() : expected
  const history = await runtime.history(`${index}`)
  const answered = history.flatMap((message) => (message.role === 'tool' && !message.isError ? message.name : []))
  // An answer that no tool backs is a guess, even when it is right.
  const right = run.status === 'done' && answered.length > 0 && holds(run.output, answer)
  score.asked++
  score.right += Number(right)
  score.rightTool += Number(answered.includes(tool))
  console.log(`${right ? 'RIGHT' : 'WRONG'} ${index + 1}. ${question} (${answer})`)
  for (const message of history.slice(1)) {
    const calls = message.role === 'assistant' ? message.calls.map((call) => `${call.name} ${call.arguments}`) : []
    console.log(`    ${message.role}: ${JSON.stringify([message.text, ...calls].join(' ').trim()).slice(0, 300)}`)
  }
  if (run.status === 'failed') console.log(`    ${run.error.code}: ${run.error.message}`)
}
console.log(`${model.id}: ${score.right} of ${score.asked} right; the expected tool ran for ${score.rightTool}.`)
await Promise.all([runtime.close(), exchange.close(), chain.close()])
