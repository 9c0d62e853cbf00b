import { CapstanError } from '@capstan/core'
import { figure, moment, rounded } from '../../render/figures.ts'
import { isBase58, type Reading } from '../reading/reading.ts'
import { type Answers, assetsOf, type Desk, each, type Result, shown, symbolOf, titled, unless } from './desk.ts'
import { noAccount } from './holdings.ts'

const SOLANA_TOKENS = ['SOL', 'JUP', 'BONK', 'WIF']
const MAX_MARKETS = 10

/** With no chain named, the tokens decide, and then which wallet the user has. */
function isOnSolana(chain: string | undefined, tokens: string[], { accounts }: Desk): boolean {
  if (chain) return chain === 'solana'
  return (
    tokens.some((token) => SOLANA_TOKENS.includes(token)) ||
    (accounts.solana && !accounts.evm && !tokens.includes('ETH'))
  )
}

function exchangesFor({ exchange }: Reading, { accounts }: Desk): (string | undefined)[] {
  if (!exchange && accounts.exchanges.length === 0) throw noAccount('exchange account')
  return exchange ? [exchange] : accounts.exchanges
}

/** Some exchanges list fills for one market at a time. There, the markets of what is or was held are asked. */
async function fillsOn(
  exchange: string | undefined,
  { pair, limit = 20 }: Reading<'fills'>,
  { call }: Desk,
): Promise<string> {
  const read = (symbol?: string): Promise<Result<'cex_list_fills'>> =>
    call('cex_list_fills', { symbol, limit, exchange })
  const whole = await read(pair && symbolOf(pair)).catch(unless('SYMBOL_REQUIRED'))
  const portfolio = whole ? undefined : await call('cex_get_portfolio', { exchange })
  const held = [...(portfolio?.positions ?? []), ...(portfolio?.holdings ?? [])].map(({ asset }) => asset)
  const assets = [...new Set(held)].filter((asset) => !asset.startsWith('USD')).slice(0, MAX_MARKETS)
  const lists = whole ? [whole] : await Promise.all(assets.map((asset) => read(asset).catch(unless('UNKNOWN_SYMBOL'))))
  const fills = lists
    .flatMap((list) => list?.fills ?? [])
    .sort((a, b) => Date.parse(a.time ?? '') - Date.parse(b.time ?? ''))
  const scope = pair ? ` in ${symbolOf(pair)}` : whole ? '' : ` in what you hold (${assets.join(', ')})`
  const where = `on ${(whole ?? portfolio)?.exchange}${scope}`
  if (fills.length === 0) return `You have no recent trades ${where}.`
  const rows = fills
    .slice(-limit)
    .map(({ time, symbol = '', side = '', amount, price }) => [
      time ? moment(time) : '',
      symbol,
      side,
      shown(amount),
      shown(price),
    ])
  return titled(`Your latest trades ${where}:`, ['Time', 'Market', 'Side', 'Amount', 'Price'], rows)
}

export const trading: Answers<'orders' | 'fills' | 'quote' | 'order' | 'transfer' | 'swap'> = {
  orders: (reading, desk) =>
    each(exchangesFor(reading, desk), async (exchange) => {
      const symbol = reading.pair && symbolOf(reading.pair)
      const read = await desk.call('cex_list_open_orders', { symbol, exchange })
      const where = `on ${read.exchange}${symbol ? ` in ${symbol}` : ''}`
      if (read.orders.length === 0) return `You have no open orders ${where}.`
      const rows = read.orders.map(({ id, symbol, side = '', type = '', amount, price, stopPrice, filled }) => [
        id,
        symbol,
        `${type} ${side}`,
        ...[amount, price, stopPrice, filled].map(shown),
      ])
      return titled(`Your open orders ${where}:`, ['Id', 'Market', 'Order', 'Amount', 'Price', 'Stop', 'Filled'], rows)
    }),

  fills: (reading, desk) => each(exchangesFor(reading, desk), (exchange) => fillsOn(exchange, reading, desk)),

  async quote({ amount, tokenIn, tokenOut, chain }, desk) {
    const swap = { amount, tokenIn, tokenOut }
    const onSolana = isOnSolana(chain, [tokenIn, tokenOut], desk)
    const read = await (onSolana ? desk.call('sol_get_quote', swap) : desk.call('dex_get_quote', { ...swap, chain }))
    const trade = `${figure(read.amountIn)} ${read.tokenIn} would buy ${rounded(read.amountOut)} ${read.tokenOut} on ${read.chain}`
    const impact = read.priceImpactPercent ? `, with a price impact of ${read.priceImpactPercent}%` : ''
    return `${trade}${impact} (${read.route}). Nothing was sent.`
  },

  async order({ order, exchange }, { call }) {
    const placed = await call('cex_place_order', { ...order, exchange })
    const [base, quote] = assetsOf(placed.symbol)
    const where = `on ${placed.exchange}${placed.mode === 'paper' ? ', on paper' : ''}`
    if (placed.status !== 'filled') return `Order ${placed.id} to ${order.side} ${base} is ${placed.status} ${where}.`
    const trade = `${figure(placed.filled)} ${base} for ${figure(placed.cost)} ${quote}, at ${figure(placed.average)}`
    return `${order.side === 'buy' ? 'Bought' : 'Sold'} ${trade} ${where} (order ${placed.id}).`
  },

  async transfer({ to, amount, token, chain }, desk) {
    const onSolana = isBase58(to) || (!/^0x|\./.test(to) && isOnSolana(chain, [token], desk))
    const isAtOdds = chain !== undefined && onSolana !== (chain === 'solana')
    if (isAtOdds) throw new CapstanError('INVALID_INPUT', `${to} is not an address on ${chain}. Nothing was sent.`)
    if (!desk.accounts[onSolana ? 'solana' : 'evm']) throw noAccount('wallet')
    const payment = { to, amount, token }
    const sent = await (onSolana
      ? desk.call('sol_transfer', payment)
      : desk.call('evm_transfer', { ...payment, chain }))
    return `The transfer of ${figure(sent.amount)} ${sent.symbol} to ${sent.to} on ${sent.chain} is ${sent.status}: ${sent.hash}`
  },

  async swap({ amount, tokenIn, tokenOut, chain }, desk) {
    const onSolana = isOnSolana(chain, [tokenIn, tokenOut], desk)
    if (!desk.accounts[onSolana ? 'solana' : 'evm']) throw noAccount('wallet')
    const swap = { amount, tokenIn, tokenOut }
    const sent = await (onSolana ? desk.call('sol_swap', swap) : desk.call('dex_swap', { ...swap, chain }))
    const received = sent.amountOut ? `${rounded(sent.amountOut)} ${sent.tokenOut}` : sent.tokenOut
    return `The swap of ${figure(sent.amountIn)} ${sent.tokenIn} for ${received} on ${sent.chain} is ${sent.status}: ${sent.hash}`
  },
}
