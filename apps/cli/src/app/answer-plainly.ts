import { CapstanError, type NodeContext, type Tool } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { once } from '../toolbox/once.ts'
import type { Toolbox } from '../toolbox/toolbox.ts'
import { chains } from './answers/chains.ts'
import type { Answers, Desk } from './answers/desk.ts'
import { history } from './answers/history.ts'
import { holdings } from './answers/holdings.ts'
import { markets } from './answers/markets.ts'
import { prices } from './answers/prices.ts'
import { trading } from './answers/trading.ts'
import { help } from './examples.ts'
import { accountsOf, chainsOf } from './own-accounts.ts'
import type { Kind, Reading } from './reading/reading.ts'

const ANSWERS: Answers<Kind> = {
  ...prices,
  ...history,
  ...markets,
  ...holdings,
  ...chains,
  ...trading,
  help: async () => help(),
}
const READ_FROM_WORDS = 'It was read from your words with no model, so check that it is what you meant.'

/** An answer, with the first tool that gave a result for it, and that result. */
export interface PlainAnswer {
  answer: string
  tool: string | null
  result: unknown
}

/** The sandbox has one exchange and one EVM chain. A look-up on a real one gets its figure, and is told so. */
function inSandbox(reading: Reading): { reading: Reading; remark: string } {
  const { chain, exchange, ...rest } = reading
  const venue = chain ?? exchange
  if (!venue || venue === 'solana') return { reading, remark: '' }
  const moved = { ...rest, [chain ? 'chain' : 'exchange']: 'sandbox' } as Reading
  return { reading: moved, remark: `The sandbox cannot reach ${venue}, so this is its own figure. ` }
}

/** Answers a question that has been read, with tools alone. */
export async function answerPlainly(
  asked: Reading,
  { settings, toolbox, ctx }: { settings: Settings; toolbox: Toolbox; ctx: NodeContext },
): Promise<PlainAnswer> {
  const { reading, remark } = settings.mode === 'sandbox' ? inSandbox(asked) : { reading: asked, remark: '' }
  const results: { tool: string; result: unknown }[] = []
  async function call(name: string, args: object): Promise<unknown> {
    const tool = await toolbox.find(name)
    const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined))
    if (!tool) throw new CapstanError('NO_ACCOUNT', 'Trading is off here.', { hint: 'Set "trading" in capstan.yaml.' })
    const result = await ctx.call(tool as Tool, given, tool.kind === 'action' ? { ask: READ_FROM_WORDS } : undefined)
    results.push({ tool: name, result })
    return result
  }
  const now = once(async () => (await ctx.now()).getTime())
  const desk = { call, now, accounts: accountsOf(settings), chains: chainsOf(settings) } as Desk
  const answer = await (ANSWERS[reading.kind] as (reading: Reading, desk: Desk) => Promise<string>)(reading, desk)
  return { answer: remark + answer, tool: null, result: null, ...results[0] }
}
