import { CapstanError, defineTool, inertText } from '@capstan/core'
import { z } from 'zod'
import { isBracketId } from '../bracket/bracket.ts'
import { openDesk } from '../bracket/open-desk.ts'
import { refresh } from '../bracket/refresh.ts'
import { type BracketResult, requireBracket, viewOf } from '../bracket/view.ts'
import { symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { toText } from '../value/decimal.ts'
import type { Account } from './account.ts'
import { type AccountSource, type Accounts, labelOf } from './accounts.ts'
import type { Order, OrderResult } from './order.ts'
import { withProceeds } from './outcome.ts'

type Without<Other, Own> = { [Key in Exclude<keyof Other, keyof Own>]?: undefined }
type Labelled = OrderResult & AccountSource

/** What an id names. A field of either can be read without telling them apart first. */
export type OrderOrBracket =
  (Labelled & Without<BracketResult, Labelled>) | (BracketResult & Without<Labelled, BracketResult>)

/** The arguments that name an order. Some exchanges put the id in a URL's path, hence its narrow pattern. */
export const orderInput = (accounts: Accounts) =>
  z.object({
    id: z
      .string()
      .regex(/^[A-Za-z0-9][A-Za-z0-9_:-]{0,99}$/)
      .describe("The order's id."),
    symbol: symbolField(),
    exchange: accounts.field,
  })

/** An order of this account, or an error that says where to find the right id. */
export async function requireOrder(account: Account, { id, symbol }: { id: string; symbol: string }): Promise<Order> {
  const market = await resolveMarket(account.client, symbol, { strict: true })
  const order = await account.order(id, market)
  if (order) return order
  const message = `${account.client.name} shows no order "${inertText(id, 100)}" in ${market.symbol}.`
  throw new CapstanError('ORDER_NOT_FOUND', message, {
    hint: 'List the open orders or the fills for its id and symbol.',
  })
}

/** The same, as a caller gets it. */
export async function lookUpOrder(account: Account, named: { id: string; symbol: string }) {
  const order = await requireOrder(account, named)
  const { taker } = await resolveMarket(account.client, named.symbol, { strict: true })
  return { ...withProceeds(order, toText(taker)), ...labelOf(account) }
}

/** `cex_get_order`. */
export const getOrder = (accounts: Accounts) =>
  defineTool({
    name: 'cex_get_order',
    description: "The status, fill, average price and fee of one of the user's exchange orders.",
    input: orderInput(accounts),
    readOnly: true,
    async execute(args, ctx): Promise<OrderOrBracket> {
      if (!isBracketId(args.id)) return lookUpOrder(await accounts.open(args.exchange, ctx), args)
      const desk = await openDesk(accounts, args, ctx)
      const bracket = await requireBracket(desk, args.id)
      if (!bracket.closed) await refresh(desk, bracket, ctx)
      return viewOf(desk, bracket)
    },
  })
