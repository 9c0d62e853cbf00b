// Asks the command's agent 30 questions about the sandbox, and checks each answer against the sandbox's own data.
// node bench/real-model/run.ts MODEL --results FILE [--url URL]   Run it again to go on where it stopped.
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { assistant } from '../../apps/cli/src/app/assistant.ts'
import type { Settings } from '../../apps/cli/src/config/settings.ts'
import { createRegistry, createRuntime } from '../../packages/core/src/index.ts'
import { ollama } from '../../packages/ollama/src/index.ts'
import { openaiCompatible } from '../../packages/openai/src/index.ts'
import { startChain, startExchange } from '../../packages/sandbox/src/index.ts'
import { lazySolana } from '../../packages/sandbox/src/solana/index.ts'
import { cexToolkit } from '../../packages/toolkit-cex/src/index.ts'
import { dexToolkit } from '../../packages/toolkit-dex/src/index.ts'
import { evmToolkit } from '../../packages/toolkit-evm/src/index.ts'
import { generalToolkit } from '../../packages/toolkit-general/src/index.ts'
import { solanaToolkit } from '../../packages/toolkit-solana/src/index.ts'
import { holds, makeQuestions, type Question } from './questions.ts'

/** One line of the results file. */
interface Result {
  index: number
  model: string
  right: boolean
  rightTool: boolean
  inputTokens: number
  [more: string]: unknown
}

const HOUR = 3_600_000
const options = { results: { type: 'string' }, url: { type: 'string' } } as const
const { positionals, values } = parseArgs({ options, allowPositionals: true })
const [name] = positionals
const file = values.results
if (!name || !file) throw new Error('Usage: run.ts MODEL --results FILE [--url URL of an OpenAI-compatible server]')

// A line that a crash cut short has no closing brace, and its question is asked again.
const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
const results = lines.filter((line) => line.endsWith('"end":true}')).map((line): Result => JSON.parse(line))
if (results.some(({ model }) => model !== name)) throw new Error(`${file} holds another model's results.`)

const balances = { USDT: '25840', BTC: '0.731', ETH: '12.65' }
const [exchange, chain] = await Promise.all([startExchange({ balances }), startChain()])
const workspace = mkdtempSync(join(tmpdir(), 'capstan-bench-'))
const tools = createRegistry([
  cexToolkit(exchange.toolkitOptions),
  evmToolkit(chain.toolkitOptions),
  dexToolkit(chain.toolkitOptions),
  solanaToolkit(lazySolana().toolkitOptions),
  generalToolkit({ workspace }),
])
const common = { model: name, maxOutputTokens: 200, timeoutMs: HOUR }
const lead = values.url
  ? openaiCompatible({ ...common, baseURL: values.url, body: { temperature: 0 } })
  : ollama({ ...common, temperature: 0, think: false })
const config = { agent: { maxSteps: 4, timeoutMs: HOUR } }
const agent = assistant({ config, mode: 'sandbox' } as Settings, { lead, fallbacks: [], description: '' }, tools)
const runtime = createRuntime({ graphs: [agent] })

async function ask(index: number, [question, tool, expected]: Question): Promise<Result> {
  const run = await runtime.run(agent, question, { thread: `${index}` })
  const error = run.status === 'failed' ? run.error : undefined
  if (error?.retryable || /^MODEL_(UNAVAILABLE|TIMEOUT)$/.test(error?.code ?? ''))
    throw new Error(`${error?.message} Check the model's server, and run again.`)
  const answer = typeof expected === 'function' ? await expected() : expected
  const history = await runtime.history(`${index}`)
  const answered = history.flatMap((message) => (message.role === 'tool' && !message.isError ? message.name : []))
  // An answer that no tool backs is a guess, even when it is right.
  const right = run.status === 'done' && answered.length > 0 && holds(run.output, answer)
  const said = history.slice(1).map((message) => {
    const calls = message.role === 'assistant' ? message.calls.map((call) => `${call.name} ${call.arguments}`) : []
    return `${message.role}: ${[message.text, ...calls].join(' ').trim().slice(0, 500)}`
  })
  const rightTool = answered.includes(tool)
  return { index, model: lead.id, question, answer, right, rightTool, ...run.usage, error, said, end: true }
}

for (const [index, question] of (await makeQuestions(exchange, chain)).entries()) {
  if (results.some((result) => result.index === index)) continue
  const result = await ask(index, question)
  appendFileSync(file, `\n${JSON.stringify(result)}`)
  results.push(result)
  console.log(`${result.right ? 'RIGHT' : 'WRONG'} ${index + 1}. ${question[0]}`)
}
const total = (key: 'right' | 'rightTool' | 'inputTokens'): number => results.reduce((sum, each) => sum + +each[key], 0)
console.log(`${name}: ${total('right')} of ${results.length} right; the expected tool ran for ${total('rightTool')}.`)
console.log(`${total('inputTokens')} input tokens in all.`)
await Promise.all([runtime.close(), exchange.close(), chain.close()])
rmSync(workspace, { recursive: true })
