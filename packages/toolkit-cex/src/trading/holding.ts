import type { Holding, ToolContext } from '@capstan/core'
import type { Account } from './account.ts'

/** The account's position in an asset, if it has ever had one. Fills that it finds count against the limits from then on. */
export async function holdingOf({ scope }: Account, asset: string, ctx: ToolContext): Promise<Holding | undefined> {
  return (await ctx.holdings({ ...scope, asset, refresh: true }))[0]
}
