import type { NodeContext } from '@capstan/core'
import { cexToolkit } from '../../src/index.ts'

declare const ctx: NodeContext
const expectType = <Value>(_: Value): void => {}
const { placeOrder } = cexToolkit({ trading: 'paper' })
const buy = { symbol: 'BTC', side: 'buy' } as const

await ctx.call(placeOrder, { ...buy, type: 'limit', amount: '1', price: '5' })
await ctx.call(placeOrder, { symbol: 'BTC', side: 'sell', type: 'stop', amount: 'all', stopPrice: '5' })
// @ts-expect-error A limit order needs a price.
await ctx.call(placeOrder, { ...buy, type: 'limit', amount: '1' })
// @ts-expect-error A stop needs its trigger.
await ctx.call(placeOrder, { ...buy, type: 'stop', amount: '1', price: '5' })
// @ts-expect-error A market order has no price.
await ctx.call(placeOrder, { ...buy, type: 'market', amount: '1', price: '5' })
// @ts-expect-error An order needs a size.
await ctx.call(placeOrder, { ...buy, type: 'market' })
// @ts-expect-error It has only one.
await ctx.call(placeOrder, { ...buy, type: 'market', amount: '1', cost: '5' })
// @ts-expect-error The field is "exchange".
await ctx.call(placeOrder, { ...buy, type: 'market', cost: '5', exchnage: 'okx' })

const order = await ctx.call(placeOrder, { ...buy, type: 'market', cost: '5' })
// @ts-expect-error An order that is only accepted has no figures yet.
expectType<string>(order.filled)
if (order.status === 'filled') expectType<string[]>([order.filled, order.cost, order.average, order.received])

expectType<string>((await ctx.call('cex_get_price', { symbol: 'BTC' })).price)
const sale = await ctx.call('cex_place_order', { symbol: 'BTC', side: 'sell', type: 'market', amount: 'all' })
if (sale.status === 'filled') expectType<string>(sale.received)
// @ts-expect-error A call by name is held to the same types.
await ctx.call('cex_place_order', { ...buy, type: 'limit', amount: '1' })
// @ts-expect-error It needs a size.
await ctx.call('cex_place_order', { ...buy, type: 'market' })
// @ts-expect-error The field is "exchange".
await ctx.call('cex_get_price', { symbol: 'BTC', exchnage: 'okx' })
