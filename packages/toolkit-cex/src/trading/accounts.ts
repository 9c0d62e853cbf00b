import { CapstanError, type Mode, type Outcome, type ToolContext } from '@capstan/core'
import { z } from 'zod'
import type { Source } from '../exchange/client.ts'
import { requireClient } from '../exchange/client-of.ts'
import type { Exchanges } from '../exchange/exchanges.ts'
import { liveAccount } from '../live/live-account.ts'
import type { CexToolkitOptions } from '../options.ts'
import { paperAccount } from '../paper/paper-account.ts'
import type { Account } from './account.ts'

/** The accounts of one toolkit. */
export interface Accounts {
  /** The argument that names an account's exchange. */
  readonly field: z.ZodOptional<z.ZodString>
  /** The mode that its runs are begun in. Where any exchange may be real, it is live. */
  readonly mode: Mode
  /** The caller's account. Unlike market data, it never moves on to another exchange when one is down. */
  open(name: string | undefined, ctx: ToolContext): Promise<Account>
}

/** Whose account a result is about. */
export interface AccountSource extends Source {
  mode: Mode
}

/** The label for an account's results. */
export function labelOf({ client, scope: { mode } }: Account): AccountSource {
  return { exchange: client.name, mode, ...(mode !== 'live' && { simulated: true }) }
}

/** An outcome whose output says whose account it is about. */
export function labelled<Output>(account: Account, outcome: Outcome<Output>): Outcome<Output & AccountSource> {
  return outcome.status === 'done' ? { ...outcome, output: { ...outcome.output, ...labelOf(account) } } : outcome
}

/** How a summary names the venue and the mode. */
export function placeOf({ client, scope: { mode } }: Account): string {
  const prices = client.simulated ? ' and prices' : ''
  return `${client.name} (${mode === 'live' ? 'LIVE: real money' : `${mode}: simulated money${prices}`})`
}

/** Makes paper accounts when `trading` says so, and otherwise those of the API keys. */
export function createAccounts(exchanges: Exchanges, options: CexToolkitOptions): Accounts {
  const { trading, paper = {} } = options
  const sources = Object.values(options.exchanges ?? {})
  const isSandbox = sources.length > 0 && sources.every((source) => 'sandbox' in source && source.sandbox === true)

  async function defaultName(user: string | undefined): Promise<string> {
    const all = await exchanges.list(user)
    const keyed = all.filter(({ hasKey }) => hasKey).map(({ name }) => name)
    if (trading === 'paper' || keyed.length <= 1) return (trading !== 'paper' && keyed[0]) || (all[0]?.name as string)
    throw new CapstanError('EXCHANGE_REQUIRED', 'There are accounts on several exchanges.', {
      hint: `Set "exchange" to one of: ${keyed.join(', ')}.`,
    })
  }
  return {
    mode: trading === 'paper' ? 'paper' : isSandbox ? 'sandbox' : 'live',
    field: z.string().min(1).max(60).optional().describe(`The account's exchange. ${exchanges.choices}`),
    async open(name, ctx) {
      const client = await exchanges.client(name ?? (await defaultName(ctx.user)), ctx.user)
      return trading === 'paper' ? paperAccount(client, ctx, paper) : liveAccount(requireClient(client, 'accounts'))
    },
  }
}
