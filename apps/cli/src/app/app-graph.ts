import { CapstanError, defineGraph, END, field, type Graph, type Mode, type Model, START } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import type { Models } from '../models/choose-models.ts'
import { note } from '../terminal/output.ts'
import { once } from '../toolbox/once.ts'
import type { Toolbox } from '../toolbox/toolbox.ts'
import { ownNames } from './own-accounts.ts'
import { questionInput } from './question-input.ts'
import type { Read } from './reading/read-question.ts'

/** The name of the command's own graph. */
export const APP_NAME = 'capstan'

/** Ends every answer from the sandbox, whatever a model says. */
const SIMULATED = '[Sandbox: these figures are simulated.]'

/** Errors that show the question was not plain after all, as "price of eggs" is not. The agent may have a tool for it. */
const MISREAD = /^(UNKNOWN_(SYMBOL|EXCHANGE|TOKEN|CHAIN|TIMEFRAME)|AMBIGUOUS_SYMBOL|INVALID_ARGUMENTS|NO_ACCOUNT)$/

/** The mode is a part of the version, so that a run begun on paper is never taken up with live tools. */
const appVersion = (mode: Mode): string => `1-${mode}`

/** How a question was answered. */
export interface Answer {
  question: string
  answer: string
  via: 'tool' | 'agent'
  /** The first tool that answered a plain question, and its output. */
  tool: string | null
  result: unknown
}

/** The command's own graph. */
export type AppGraph = Graph<{ question: string }, Answer>

/** A question with one plain reading is answered with tools alone; any other goes to the agent. */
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
  const readOf = async (question: string): Promise<Read | undefined> =>
    (await import('./reading/read-question.ts')).readQuestion(question, ownNames(settings))
  const lackOfModel = (): Promise<CapstanError | undefined> =>
    models().then(
      () => undefined,
      (error: unknown) => (error instanceof CapstanError && error.code === 'NO_MODEL' ? error : Promise.reject(error)),
    )
  const hasModel = async (): Promise<boolean> => (await lackOfModel()) === undefined

  /** With no model, it throws what was wrong and the nearest questions that need none. */
  async function requireModel(question: string, cause?: CapstanError): Promise<void> {
    const lack = await lackOfModel()
    if (!lack) return
    const others = (await import('./examples.ts')).nearest(question, ownNames(settings))
    const lines = [cause?.message, lack.message, 'These need none:', ...others.map((other) => `  ${other}`)]
    throw new CapstanError((cause ?? lack).code, lines.filter(Boolean).join('\n'))
  }

  const graph = defineGraph({
    name: APP_NAME,
    version: appVersion(settings.mode),
    description: 'Answers a question about crypto markets, chains and accounts.',
    input: questionInput,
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
      const read = await readOf(question)
      const via = read && !(read.prefersModel && (await hasModel())) ? 'tool' : 'agent'
      if (via === 'agent') await requireModel(question)
      return { via, answer: '' }
    })
    .node('look-up', async ({ question }, ctx) => {
      const { reading } = (await readOf(question)) as Read
      const { answerPlainly } = await import('./answer-plainly.ts')
      try {
        const { answer, ...source } = await answerPlainly(reading, { settings, toolbox, ctx })
        return { answer: reading.kind === 'help' ? answer : label(answer), ...source }
      } catch (error) {
        if (!(error instanceof CapstanError && MISREAD.test(error.code))) throw error
        await requireModel(question, error)
        return { via: 'agent' }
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
