import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { appGraph } from '../../apps/cli/src/app/app-graph.ts'
import type { Settings } from '../../apps/cli/src/config/settings.ts'
import { createRegistry, createRuntime, validate } from '../../packages/core/src/index.ts'
import { startChain, startExchange } from '../../packages/sandbox/src/index.ts'
import { startSolana } from '../../packages/sandbox/src/solana/index.ts'
import { cexToolkit } from '../../packages/toolkit-cex/src/index.ts'
import { dexToolkit } from '../../packages/toolkit-dex/src/index.ts'
import { evmToolkit } from '../../packages/toolkit-evm/src/index.ts'
import { solanaToolkit } from '../../packages/toolkit-solana/src/index.ts'
import { type Asked, holdsAll, type Question } from './labels.ts'
import { readTruth, type Truth } from './truth.ts'

/** A question with no labels is wrong if it is answered at all. */
export interface Mark {
  question: string
  verdict: 'right' | 'wrong' | 'declined'
  said: string
}

export interface Examiner {
  truth: Truth
  mark(question: Question): Promise<Mark>
  close(): Promise<void>
}

/** The command's own graph on the sandbox, with no model, under a policy that allows every action. */
export async function startExaminer(): Promise<Examiner> {
  const balances = { USDT: '25840', BTC: '0.731', ETH: '12.65' }
  const [exchange, chain, solana] = await Promise.all([startExchange({ balances }), startChain(), startSolana()])
  const registry = createRegistry([
    cexToolkit(exchange.toolkitOptions),
    evmToolkit(chain.toolkitOptions),
    dexToolkit(chain.toolkitOptions),
    solanaToolkit(solana.toolkitOptions),
  ])
  const noOllama = createServer((request) => request.socket.destroy())
  await once(noOllama.listen(0, '127.0.0.1'), 'listening')
  const env = { OLLAMA_HOST: `http://127.0.0.1:${(noOllama.address() as AddressInfo).port}` }
  const settings = { flags: {}, config: {}, env, mode: 'sandbox' } as unknown as Settings
  const toolbox = {
    registry,
    find: async (name: string) => registry.get(name),
    loadAll: async () => registry,
    loadVenues: async () => {},
    close: async () => {},
  }
  const app = appGraph(settings, toolbox)
  const runtime = createRuntime({ tools: registry, policy: () => ({ verdict: 'allow' }) })
  const truth = await readTruth(exchange, chain, solana, runtime)

  async function mark([question, ...labels]: Question): Promise<Mark> {
    const input = await validate(app.input, { question })
    if (!input.ok) return { question, verdict: 'declined', said: input.message }
    const run = await runtime.run(app, { question })
    if (run.status === 'failed') return { question, verdict: 'declined', said: run.error.message }
    const asked = run.requests.map((request) => request as unknown as Asked)[0]
    if (asked) await runtime.cancel(run.id)
    const said = run.status === 'done' ? run.output.answer : JSON.stringify(asked?.args)
    const isAction = labels.some((label) => typeof label === 'object' && 'tool' in label)
    const isRight =
      labels.length > 0 && isAction === run.actions.length > 0 && (await holdsAll({ text: said, asked }, labels))
    return { question, verdict: isRight ? 'right' : 'wrong', said }
  }
  async function close(): Promise<void> {
    await runtime.close()
    await Promise.all([exchange.close(), chain.close(), solana.close(), noOllama.close()])
  }
  return { truth, mark, close }
}
