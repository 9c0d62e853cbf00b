// How each exchange pages its open orders and its fills. Each function takes all the rows, newest first, and gives
// routes that cut them by that exchange's default size, largest size and longest span of time.
import { bitgetData } from './bitget.ts'
import { bybitResult } from './bybit.ts'
import { kucoinData } from './kucoin.ts'
import { failing } from './market.ts'

const DAY = 86_400_000
const okxData = (data) => ({ code: '0', msg: '', data })
const krakenResult = (result) => ({ error: [], result })
const keyed = (rows, toValue) => Object.fromEntries(rows.map((row) => [row.id, toValue(row)]))
const sizeOf = (asked, usual, most) => Math.min(Number(asked ?? usual), most)
const pageOf = (rows, size, page = 1) => rows.slice((page - 1) * size, page * size)
const below = (rows, id) => rows.filter((row) => id === undefined || Number(row.id) < Number(id))

function fromCursor(rows, size, cursor = '0') {
  const end = Number(cursor) + size
  return { rows: rows.slice(Number(cursor), end), next: end < rows.length ? `${end}` : '' }
}

/** Answers with the rows of a span of time, or refuses one that is too long. A span with no end has the longest. */
function within(rows, { from = 0, until, days = Number.POSITIVE_INFINITY }, answer) {
  const end = Number(until ?? Number(from) + days * DAY)
  if (end - Number(from) > days * DAY) return failing(400, 'The span of time is too long.')
  return answer(rows.filter(({ time }) => time >= Number(from) && time <= end))
}

const seconds = (value) => value && Number(value) * 1000
const date = (value) => value && Date.parse(value)

/** Rows are `{ id }`, each a limit buy of 0.001 BTC at 40,000. */
export const openOrderRoutes = {
  binance: (rows) => ({
    '/openOrders': () =>
      rows.map(({ id }) => ({ symbol: 'BTCUSDT', orderId: id, status: 'NEW', origQty: '0.001', price: '40000' })),
  }),
  okx: (rows) => ({
    '/orders-pending': ({ after, limit }) =>
      okxData(
        pageOf(below(rows, after), sizeOf(limit, 100, 100)).map(({ id }) => ({
          ordId: id,
          instId: 'BTC-USDT',
          state: 'live',
          sz: '0.001',
          px: '40000',
        })),
      ),
  }),
  bybit: (rows) => ({
    '/order/realtime': ({ orderFilter, limit, cursor }) => {
      const page = fromCursor(orderFilter ? [] : rows, sizeOf(limit, 20, 50), cursor)
      const order = { symbol: 'BTCUSDT', orderStatus: 'New', qty: '0.001', price: '40000' }
      const list = page.rows.map(({ id }) => ({ ...order, orderId: id }))
      return bybitResult({ category: 'spot', list, nextPageCursor: page.next })
    },
  }),
  kraken: (rows) => ({
    '/OpenOrders': () =>
      krakenResult({
        open: keyed(rows, () => ({ status: 'open', vol: '0.001', descr: { pair: 'XBTUSDT', price: '40000' } })),
      }),
  }),
  coinbase: (rows) => ({
    '/historical/batch': ({ limit, cursor }) => {
      const page = fromCursor(rows, sizeOf(limit, 100, 1000), cursor)
      const order_configuration = { limit_limit_gtc: { base_size: '0.001', limit_price: '40000' } }
      const order = { product_id: 'BTC-USDT', status: 'OPEN', order_configuration }
      return { orders: page.rows.map(({ id }) => ({ ...order, order_id: id })), cursor: page.next }
    },
  }),
  kucoin: (rows) => ({
    'GET .*/orders$': ({ pageSize, currentPage }) =>
      kucoinData({
        items: pageOf(rows, sizeOf(pageSize, 50, 500), currentPage).map(({ id }) => ({
          id,
          symbol: 'BTC-USDT',
          isActive: true,
          size: '0.001',
          price: '40000',
        })),
      }),
  }),
  gate: (rows) => ({
    '/open_orders': ({ limit, page }) => {
      const order = { currency_pair: 'BTC_USDT', status: 'open', amount: '0.001', price: '40000' }
      const orders = pageOf(rows, sizeOf(limit, 100, 100), page).map(({ id }) => ({ ...order, id }))
      return orders.length > 0 ? [{ currency_pair: 'BTC_USDT', total: rows.length, orders }] : []
    },
  }),
  bitget: (rows) => ({
    '/unfilled-orders': ({ idLessThan, limit }) =>
      bitgetData(
        pageOf(below(rows, idLessThan), sizeOf(limit, 100, 100)).map(({ id }) => ({
          orderId: id,
          symbol: 'BTCUSDT',
          status: 'live',
          orderType: 'limit',
          basePrice: '0',
          size: '0.001',
          priceAvg: '40000',
        })),
      ),
  }),
  upbit: (rows) => ({
    '/orders/open': ({ limit, page }) =>
      pageOf(rows, sizeOf(limit, 100, 100), page).map(({ id }) => ({
        uuid: id,
        market: 'USDT-BTC',
        state: 'wait',
        ord_type: 'limit',
        volume: '0.001',
        price: '40000',
      })),
  }),
}

/** Rows are `{ id, time }`, each the one fill of an order with that id: 0.001 BTC at 40,000. */
export const fillRoutes = {
  binance: (rows) => ({
    '/myTrades': ({ startTime, limit }) => {
      const wanted = startTime ? rows.filter(({ time }) => time >= Number(startTime)).toReversed() : rows
      const fill = { symbol: 'BTCUSDT', qty: '0.001', price: '40000' }
      return pageOf(wanted, sizeOf(limit, 500, 1000)).map(({ id, time }) => ({ ...fill, id, orderId: id, time }))
    },
  }),
  okx: (rows) => ({
    '/fills-history': ({ begin, end, limit }) =>
      within(rows, { from: begin, until: end }, (found) =>
        okxData(
          pageOf(found, sizeOf(limit, 100, 100)).map(({ id, time }) => ({
            tradeId: id,
            ordId: id,
            instId: 'BTC-USDT',
            fillSz: '0.001',
            fillPx: '40000',
            ts: `${time}`,
          })),
        ),
      ),
  }),
  bybit: (rows) => ({
    '/execution/list': ({ startTime, endTime, limit }) =>
      within(rows, { from: startTime, until: endTime, days: 7 }, (found) => {
        const fill = { symbol: 'BTCUSDT', execQty: '0.001', execPrice: '40000' }
        const page = pageOf(found, sizeOf(limit, 50, 100))
        const list = page.map(({ id, time }) => ({ ...fill, execId: id, orderId: id, execTime: `${time}` }))
        return bybitResult({ category: 'spot', list })
      }),
  }),
  kraken: (rows) => ({
    '/TradesHistory': ({ start, end }) =>
      within(rows, { from: seconds(start), until: seconds(end) }, (found) => {
        const fill = { pair: 'XBTUSDT', vol: '0.001', price: '40000', cost: '40' }
        const toFill = ({ id, time }) => ({ ...fill, ordertxid: id, time: time / 1000 })
        return krakenResult({ trades: keyed(pageOf(found, 50), toFill) })
      }),
  }),
  coinbase: (rows) => ({
    '/historical/fills': ({ start_sequence_timestamp: from, end_sequence_timestamp: until, limit }) =>
      within(rows, { from: date(from), until: date(until) }, (found) => ({
        fills: pageOf(found, sizeOf(limit, 100, 2000)).map(({ id, time }) => ({
          trade_id: id,
          order_id: id,
          product_id: 'BTC-USDT',
          size: '0.001',
          price: '40000',
          trade_time: new Date(time).toISOString(),
        })),
      })),
  }),
  kucoin: (rows) => ({
    '/fills': ({ startAt, endAt, pageSize }) =>
      within(rows, { from: startAt, until: endAt, days: 7 }, (found) => {
        const fill = { symbol: 'BTC-USDT', size: '0.001', price: '40000', funds: '40' }
        const page = pageOf(found, sizeOf(pageSize, 50, 500))
        return kucoinData({
          items: page.map(({ id, time }) => ({ ...fill, tradeId: id, orderId: id, createdAt: time })),
        })
      }),
  }),
  gate: (rows) => ({
    '/my_trades': ({ from, to, limit }) =>
      within(rows, { from: seconds(from), until: seconds(to), days: 30 }, (found) =>
        pageOf(found, sizeOf(limit, 100, 1000)).map(({ id, time }) => ({
          id,
          order_id: id,
          currency_pair: 'BTC_USDT',
          amount: '0.001',
          price: '40000',
          create_time_ms: `${time}`,
        })),
      ),
  }),
  bitget: (rows) => ({
    '/trade/fills': ({ startTime, endTime, limit }) =>
      within(rows, { from: startTime, until: endTime, days: 90 }, (found) => {
        const fill = { symbol: 'BTCUSDT', size: '0.001', priceAvg: '40000' }
        const page = pageOf(found, sizeOf(limit, 100, 100))
        return bitgetData(page.map(({ id, time }) => ({ ...fill, tradeId: id, orderId: id, cTime: `${time}` })))
      }),
  }),
  upbit: (rows) => ({
    '/orders/closed': ({ start_time, end_time, limit }) =>
      within(rows, { from: start_time, until: end_time, days: 7 }, (found) =>
        pageOf(found, sizeOf(limit, 100, 1000)).map(({ id, time }) => ({
          uuid: id,
          market: 'USDT-BTC',
          state: 'done',
          executed_volume: '0.001',
          executed_funds: '40',
          created_at: new Date(time).toISOString(),
        })),
      ),
  }),
}
