import type { bitget as Bitget, Exchange, Trade } from 'ccxt'
import { isKind } from '../exchange/explain-failure.ts'
import { DAY, has, lowestId, USUAL } from './common.ts'
import type { Venue } from './venue.ts'

const isUnified = async (exchange: Exchange): Promise<boolean> =>
  Boolean((await (exchange as Bitget).handleUTAAndParams({}, 'createOrder'))[0])

/** Asks for the account's kind, and remembers only a clear answer. */
async function probe(exchange: Bitget): Promise<boolean> {
  try {
    await exchange.privateUtaGetV3AccountSettings()
    exchange.options.uta = true
  } catch (error) {
    if (!isKind(error, 'ExchangeError')) throw error
    if (/40084|classic/i.test(String(error))) exchange.options.uta = false
  }
  return exchange.options.uta === true
}

/** One page of fills. A unified account's has those of all spot markets. */
async function readFills(
  exchange: Exchange,
  symbol: string | undefined,
  from: number,
  until?: number,
): Promise<Trade[]> {
  const api = exchange as Bitget
  if (!(await isUnified(api))) return api.fetchMyTrades(symbol, from, 100, until ? { until } : {})
  const query = { category: 'SPOT', startTime: from, endTime: until ?? api.nonce(), limit: 100 }
  const { data } = await api.privateUtaGetV3TradeFills(query)
  return (data.list ?? []).map((row: Trade['info']) => ({
    ...api.parseTrade(row, api.safeMarket(row.symbol, undefined, undefined, 'spot')),
    fees: row.feeDetail.map(({ feeCoin, fee }: Trade['info']) => ({
      currency: api.safeCurrencyCode(feeCoin),
      cost: fee,
    })),
  }))
}

export const bitget: Venue = {
  ...USUAL,
  // [ccxt] It takes any failed probe, a rate limit too, for a classic account, and never asks again.
  adapt(exchange) {
    const api = exchange as Bitget
    const decide = api.handleUTAAndParams.bind(api)
    api.handleUTAAndParams = async (params, ...rest) => {
      const known = (params?.uta ?? api.options.uta) !== undefined || !api.checkRequiredCredentials(false)
      return decide(known ? params : { ...params, uta: await probe(api) }, ...rest)
    }
  },
  // [ccxt]
  hasFunding: ({ options }) => options.uta === true,
  // [memory]
  async inspectKey(exchange) {
    const api = exchange as Bitget
    if (await isUnified(api)) {
      const { permissions, permType } = (await api.privateUtaGetV3AccountInfo()).data
      const mayTrade = permissions?.includes('uta_trade') && !/only/i.test(permType)
      return { mayTrade, mayWithdraw: permissions?.includes('withdraw'), kind: 'unified' }
    }
    const { authorities } = (await api.privateSpotGetV2SpotAccountInfo()).data
    return { mayTrade: authorities?.includes('stow'), mayWithdraw: authorities?.includes('wwow'), kind: 'classic' }
  },

  // [ccxt]
  costUsesStep: true,
  // [ccxt] 40015, 40200 and 40604 leave the outcome open. [memory] So do 40010, 40725 and 45001.
  errorOf: ({ code, msg }) => ({ code, text: msg }),
  refusals: /^(?!4001[05]|45001|43118)(400\d\d|40762|40808|4[135]\d{3}|13\d{3})$/,

  // [ccxt] It drops a unified order's cost and fee asset, and keeps one fee of a classic order.
  mend({ cumExecValue: cost, feeDetail, side, orderType, size, amount }, exchange) {
    const charges = Object.values<Record<string, string>>(exchange.parseJson(feeDetail) ?? feeDetail ?? {})
    const fees = charges.flatMap(({ feeCoin, feeCoinCode = feeCoin, fee, totalFee = fee }) =>
      feeCoinCode ? { currency: exchange.safeCurrencyCode(feeCoinCode), cost: String(totalFee).replace(/^-/, '') } : [],
    )
    const byCost = side === 'buy' && orderType === 'market'
    return { fees, fee: undefined, ...(cost && { cost }), ...(byCost && { budget: size ?? amount }) }
  },
  isAnswer: has('code'),
  // [ccxt] for the sizes and the 90 days, [docs] for `idLessThan`.
  openPages: {
    size: 100,
    params: (page, previous, { options }) => ({
      limit: 100,
      ...(page > 1 && { [options.uta ? 'cursor' : 'idLessThan']: lowestId(previous) }),
    }),
  },
  // [memory] A unified account is asked for 30 days at a time.
  // [ccxt] There it takes fills of futures for spot ones, drops other markets from a page, and makes a fee a rebate.
  fillPages: { size: 100, windowMs: 30 * DAY, keptMs: 90 * DAY, read: readFills },

  stops: 'market',
  // [ccxt] On a unified account, it would send this as an ordinary order, to trade at once.
  stopParams: (triggerPrice) => ({ triggerPrice, uta: false }),
  hasStops: async (exchange) => !(await isUnified(exchange)),
  stopsApart: true,
  // [docs] The result is "success" or "failure". [ccxt] It does not look.
  stopCancel: ({ result }) => (/^fail/i.test(result) ? 'refused' : 'done'),
  // [docs] ccxt has no method for the list of orders that a stop placed.
  async stopFate(exchange, id, symbol) {
    const api = exchange as Bitget
    const [startTime, endTime] = [Number(api.nonce()) - 89 * DAY, api.nonce()]
    const after = /^\d+$/.test(id) && { idLessThan: `${BigInt(id) + 1n}` }
    const range = { symbol: api.marketId(symbol), startTime, endTime, ...after }
    const { orderList } = (await api.privateSpotGetV2SpotTradeHistoryPlanOrder(range)).data
    const status = orderList?.find(({ orderId }: { orderId: string }) => orderId === id)?.status
    if (/^cancel/.test(status)) return { status: 'cancelled' }
    if (/^fail/.test(status)) return { status: 'expired' }
    const query = { planOrderId: id }
    const { data } = await api.request('v2/spot/trade/plan-sub-order', ['private', 'spot'], 'GET', query)
    const orderId = data?.[0]?.orderId
    if (orderId) return { orderId }
    return status && { status: 'open' }
  },
}
