import {
  createRuntime,
  defineAction,
  defineAgent,
  defineGraph,
  END,
  field,
  type RuntimeOptions,
  START,
  spendPolicy,
} from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { z } from 'zod'
import { type TelegramOptions, telegramBot } from '../src/index.ts'
import { TOKEN } from './telegram-server.ts'

export const [ANN, BOB, EVE, GROUP] = [11, 22, 66, -1001234567890]

/** Where orders really go. It takes a repeated one as a new one. */
export interface Venue {
  place(usd: string): unknown
  has(usd: string): boolean
}

/** A runtime that buys gold, and asks above 50 USD, with its bot. */
export function shop(
  venue: Venue,
  telegram: Partial<TelegramOptions> & Pick<TelegramOptions, 'store'>,
  options: RuntimeOptions = {},
) {
  const buy = defineAction({
    name: 'buy',
    description: 'Buys gold.',
    input: z.object({ usd: z.string(), label: z.string().default('') }),
    prepare: ({ usd, label }) => ({
      summary: `Buy gold for ${usd} USD${label}`,
      scope: { venue: 'mint', account: 'house', mode: 'paper' },
      spend: [{ asset: 'USD', amount: usd, usd }],
      receive: [{ asset: 'GOLD', amount: '2' }],
      purpose: { kind: 'trade', gives: { asset: 'USD', amount: usd, dollar: true }, gets: { asset: 'GOLD' } },
      plan: usd,
    }),
    async execute(usd) {
      await venue.place(usd)
      return {
        status: 'done',
        output: null,
        spent: [{ asset: 'USD', amount: usd, usd }],
        received: [{ asset: 'GOLD', amount: '2' }],
      }
    },
    reconcile: (usd) =>
      venue.has(usd) ? { status: 'done', output: null } : { status: 'not-done', reason: 'None.', final: true },
  })
  const quiz = defineGraph({ name: 'quiz', state: { size: field(0) } })
    .node('ask', async (_, ctx) => ({ size: await ctx.ask('How many?', { schema: z.number() }) }))
    .edge(START, 'ask')
    .edge('ask', END)
    .compile()
  const model = scriptedModel(({ messages }) => {
    const { role, text } = messages.at(-1)
    if (role === 'tool') return 'Bought.'
    return text === 'buy' ? { calls: [{ name: 'buy', args: { usd: '70' } }] } : `You said: ${text}`
  })
  const bot = telegramBot({ token: TOKEN, users: [ANN], mode: 'paper', chat: 'clerk', ...telegram })
  const runtime = createRuntime({
    graphs: [quiz, defineAgent({ name: 'clerk', model, tools: [buy] })],
    tools: [buy],
    policy: spendPolicy({ askAboveUsd: '50', maxPerDayUsd: '1000' }),
    store: telegram.store,
    notify: { telegram: bot.notify },
    onError: telegram.onError,
    ...options,
  })
  return { bot, runtime }
}
