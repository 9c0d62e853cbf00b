import { asTool, backOff, CapstanError, defineGraph, END, field, type NodeContext, START } from '@capstan/core'
import { z } from 'zod'
import type { CexToolkitOptions } from '../options.ts'
import type { Accounts } from '../trading/accounts.ts'
import type { Closing } from './bracket.ts'
import { type BracketRef, bracketLeg, OUTDATED } from './leg.ts'
import type { Failures } from './next-step.ts'
import { type WatchArgs, watchBracket } from './watch.ts'

/** A person is told once this many looks in a row have failed, which takes half a minute. */
const BLIND_LOOKS = 6

/** The run that manages one bracket, and the tools that only it calls. */
export function bracketManager(accounts: Accounts, options: CexToolkitOptions) {
  const leg = bracketLeg(accounts, options)
  const watch = watchBracket(accounts)

  /** Asks a person, and takes the question back if the trouble passes. */
  async function ask(args: WatchArgs, trouble: string, ctx: NodeContext) {
    const question =
      `The ${args.symbol} position of ${args.id} on ${args.exchange} needs you. ${trouble} It keeps trying meanwhile. ` +
      'Answer "sell" to sell at any price, or "keep" to end the bracket and keep the coins with no stop.'
    const asking = ctx.ask(question, { schema: z.enum(['sell', 'keep']) })
    const passing = ctx.call(watch, { ...args, asking: true })
    // To reject the question is to choose neither, so the bracket goes on trying.
    const answer = await Promise.race([asking.catch(() => passing), passing])
    if (answer === 'sell') return { anyPrice: true, failures: {} }
    return answer === 'keep' ? { dismiss: true, failures: {} } : {}
  }

  const graph = defineGraph({
    name: 'cex_bracket',
    description: 'Keeps a stop on what a bracket holds, and sells it when an exit is reached.',
    state: {
      ref: field<BracketRef>(),
      failures: field<Failures>({}),
      blindLooks: field(0),
      anyPrice: field(false),
      dismiss: field(false),
      closed: field<Closing | undefined>(undefined),
    },
  })
    .node('step', async ({ ref, failures, blindLooks, anyPrice, dismiss }, ctx) => {
      const args = { ...ref, failures, anyPrice, dismiss }
      const { step, revision, at } = await ctx.call(watch, args)
      if (step.kind === 'blind' && blindLooks < BLIND_LOOKS) {
        if (blindLooks > 0) await ctx.sleep(backOff(blindLooks, 1000, 60_000))
        return { blindLooks: blindLooks + 1 }
      }
      if (step.kind === 'blind' || step.kind === 'ask')
        return { blindLooks: 0, ...(await ask(args, step.trouble, ctx)) }
      if (step.kind === 'wait') return { blindLooks: 0 }
      if (step.kind === 'close') {
        if (step.closing.by !== 'trouble') return { closed: step.closing }
        throw new CapstanError('BRACKET_UNGUARDED', `${ref.id} (${ref.symbol}): ${step.closing.note}`)
      }
      const { [step.kind]: earlier, ...others } = failures
      try {
        await ctx.call(leg, { ...ref, revision, leg: step })
        return { blindLooks: 0, failures: others }
      } catch (error) {
        if (!(error instanceof CapstanError)) throw error
        const { code, message } = error
        const failure = { count: (earlier?.count ?? 0) + 1, at, code, message }
        return { blindLooks: 0, failures: code === OUTDATED ? failures : { ...others, [step.kind]: failure } }
      }
    })
    .edge(START, 'step')
    .route('step', [END, 'step'], ({ closed }) => (closed ? END : 'step'))
    .compile()

  const run = asTool(graph)
  return { run, parts: [run, leg, watch] }
}

/** What `bracketManager` gives. */
export type Manager = ReturnType<typeof bracketManager>
