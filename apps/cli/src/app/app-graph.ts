import {
  CapstanError,
  defineGraph,
  END,
  field,
  type Graph,
  type Mode,
  type Model,
  START,
  type Tool,
  ToolError,
} from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import type { Models } from '../models/choose-models.ts'
import { note } from '../terminal/output.ts'
import { once } from '../toolbox/once.ts'
import type { Toolbox } from '../toolbox/toolbox.ts'
import { inSandbox, isOnSolana, MISREAD, PLAIN_TOOLS, plainAnswer } from './plain-call.ts'
import { type PlainQuestion, readPlainQuestion } from './plain-question.ts'

/** The name of the command's own graph. */
export const APP_NAME = 'capstan'

/** Ends every answer from the sandbox, whatever a model says. */
const SIMULATED = '[Sandbox: these figures are simulated.]'

/** The mode is a part of the version, so that a run begun on paper is never taken up with live tools. */
const appVersion = (mode: Mode): string => `1-${mode}`

/** How a question was answered. */
export interface Answer {
  question: string
  answer: string
  via: 'tool' | 'agent'
  /** The tool that answered a plain question, and its output. */
  tool: string | null
  result: unknown
}

/** The command's own graph. */
export type AppGraph = Graph<{ question: string }, Answer>

/** A question with one plain reading goes straight to a read-only tool; any other goes to the agent. */
export function appGraph(settings: Settings, toolbox: Toolbox): AppGraph {
  const label = (text: string): string => (settings.mode === 'sandbox' ? `${text}\n${SIMULATED}` : text)
  const models = once(async () => {
    const chosen = await (await import('../models/choose-models.ts')).chooseModels(settings)
    note(`Model: ${chosen.description}`)
    return chosen
  })
  const agentWith = async (chosen: Models): Promise<Graph<string, string>> =>
    (await import('./assistant.ts')).assistant(settings, chosen, await toolbox.loadAll())
  const agent = once(async () => agentWith(await models()))
  const tool = async (name: string): Promise<Tool> => (await toolbox.find(name)) as Tool
  function hasWallet(plain: PlainQuestion): boolean {
    const { wallet, solana } = settings.config
    const key = isOnSolana(plain) ? (solana?.keyFile ?? solana?.privateKey) : wallet
    return settings.mode === 'sandbox' || (settings.mode === 'live' && key !== undefined)
  }

  const graph = defineGraph({
    name: APP_NAME,
    version: appVersion(settings.mode),
    description: 'Answers a question about crypto markets, chains and accounts.',
    state: {
      question: field<string>(),
      answer: field(''),
      via: field<Answer['via']>('agent'),
      tool: field<string | null>(null),
      result: field<unknown>(null),
    },
  })
    .node('read', async ({ question }) => {
      if (typeof question !== 'string' || question.trim() === '') {
        throw new CapstanError('INVALID_INPUT', 'The question must be text, and not empty.')
      }
      const plain = readPlainQuestion(question)
      if (plain && (plain.kind !== 'balance' || plain.address || hasWallet(plain))) return { via: 'tool', answer: '' }
      await models()
      return { via: 'agent', answer: '' }
    })
    .node('look-up', async ({ question }, ctx) => {
      const read = readPlainQuestion(question) as PlainQuestion
      const { plain, remark } = settings.mode === 'sandbox' ? inSandbox(read) : { plain: read, remark: '' }
      const { kind, ...args } = plain
      try {
        if (isOnSolana(plain)) {
          const { chain: _, ...asked } = args as { chain?: string }
          const result = await ctx.call(await tool('sol_get_balance'), asked)
          return { answer: label(plainAnswer(kind, result)), tool: 'sol_get_balance', result }
        }
        const wallet = kind === 'balance' && !('address' in args) && (await ctx.call(await tool('evm_get_wallet'), {}))
        const own = wallet ? { address: (wallet as { address: string }).address } : {}
        const result = await ctx.call(await tool(PLAIN_TOOLS[kind]), { ...args, ...own })
        return { answer: label(remark + plainAnswer(kind, result)), tool: PLAIN_TOOLS[kind], result }
      } catch (error) {
        const misread =
          error instanceof ToolError &&
          (MISREAD.test(error.code) || (error.code === 'INVALID_ARGUMENTS' && 'chain' in args))
        if (misread && (await models().catch(() => undefined))) return { via: 'agent' }
        throw error
      }
    })
    .node('agent', async ({ question }, ctx) => {
      // An order is approved and settled even from a terminal that has no model. Only the reply is then lost.
      const ready = await agent().catch((error: unknown) => {
        if (!(error instanceof CapstanError && error.code === 'NO_MODEL')) throw error
        const lead: Model = { provider: 'none', id: 'none', generate: () => Promise.reject(error) }
        return agentWith({ lead, fallbacks: [], description: '' })
      })
      return { answer: label(await ctx.run(ready, question)) }
    })
    .edge(START, 'read')
    .route('read', ['look-up', 'agent'], ({ via }) => (via === 'tool' ? 'look-up' : 'agent'))
    .route('look-up', ['agent', END], ({ via }) => (via === 'tool' ? END : 'agent'))
    .edge('agent', END)
    .compile()
  return { ...graph, prose: ['question'] }
}
