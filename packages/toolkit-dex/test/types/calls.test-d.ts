import type { NodeContext } from '@capstan/core'
import { evmToolkit } from '@capstan/toolkit-evm'
import '../../src/index.ts'

declare const ctx: NodeContext
const expectType = <Value>(_: Value): void => {}

expectType<string>((await ctx.call('evm_get_balance', {})).amount)
expectType<string>((await ctx.call('dex_swap', { tokenIn: 'ETH', tokenOut: 'USDC', amount: 'all' })).minAmountOut)
expectType<string | null>((await ctx.call('lend_get_position', {})).healthFactor)
expectType<'paid' | 'pending' | 'none'>((await ctx.call('x402_fetch', { url: 'https://a.example' })).payment)
// @ts-expect-error A field is misspelt.
await ctx.call('evm_transfer', { to: 'ann', amount: '1', tokn: 'USDC' })
// @ts-expect-error An amount is never a number.
await ctx.call('lend_supply', { token: 'USDC', amount: 1 })
// @ts-expect-error A swap needs its size.
await ctx.call('dex_swap', { tokenIn: 'ETH', tokenOut: 'USDC' })
// @ts-expect-error A vault lends nothing.
await ctx.call('lend_borrow', { token: 'USDC', amount: '1', vault: 'savings' })

const payment = await ctx.call('evm_wait_for_transfer', { timeoutMs: 1000 })
// @ts-expect-error It may have timed out.
payment.amount
if (payment.arrived) expectType<string>(payment.amount)

await ctx.call(evmToolkit({ wallet: '0x01' }).repay, { token: 'USDC', amount: 'all' })
// @ts-expect-error With no hosts there is no such tool.
await ctx.call(evmToolkit({ wallet: '0x01' }).fetch, { url: 'https://a.example' })
