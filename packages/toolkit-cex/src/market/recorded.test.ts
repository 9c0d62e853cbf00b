import { readFileSync } from 'node:fs'
import { exchanges } from 'ccxt'
import { describe, expect, test } from 'vitest'
import { hasSharedData, sharedData } from '../../../../test/shared-data.ts'
import { desk } from '../../test/desk.ts'
import { createClient } from '../exchange/client.ts'
import { judgeFailure } from '../live/judge-failure.ts'
import { sendOnce } from '../live/send-once.ts'

const json = (path) => JSON.parse(readFileSync(sharedData(path), 'utf8'), (_, value) => value ?? undefined)
const bourse = (name) => json(`exchange-recordings/bourse/${name}.json`)
const xchange = (name) => json(`exchange-recordings/xchange/${name}.json`)
const plain = (figure) => String(Number(figure))

function replaying(id, body, { stub, status = 200, number = String } = {}) {
  const client = new exchanges[id]({
    number,
    enableRateLimit: false,
    apiKey: 'recorded-key',
    secret: 'recorded-secret',
  })
  client.fetchImplementation = async () => new Response(JSON.stringify(body), { status })
  const [base, quote] = stub?.[0].split('/') ?? []
  const market = stub && { symbol: stub[0], id: stub[1], base, quote, type: 'spot', spot: true, active: true }
  client.setMarkets(market ? [market] : json(`ccxt-static/markets/${id}.json`))
  return { client, ...desk({ exchanges: { [id]: client } }) }
}

describe.skipIf(!hasSharedData).each([String, Number])(
  'recorded replies (skipped without the shared data), as %o',
  (number) => {
    test.each([
      ['binance', 'BTC', () => bourse('binance/fetch_ticker').body, (body) => [body.lastPrice]],
      ['okx', 'BTC', () => bourse('okx/fetch_ticker').body, ({ data: [row] }) => [row.last, row.bidPx, row.askPx]],
      [
        'bybit',
        'BTC-PERP',
        () => bourse('bybit/fetch_ticker').body,
        ({
          result: {
            list: [row],
          },
        }) => [row.lastPrice, row.bid1Price, row.ask1Price],
      ],
      [
        'kraken',
        'BTC',
        () => xchange('kraken/example-ticker-data'),
        ({ result: { XXBTZEUR: row } }) => [row.c[0], row.b[0], row.a[0]],
        ['BTC/EUR', 'XXBTZEUR'],
      ],
      [
        'gate',
        'BTC',
        () => xchange('gate/api_v4_spot_tickers_btc-usdt'),
        ([row]) => [row.last, row.highest_bid, row.lowest_ask],
        ['BTC/USDT', 'BTC_USDT'],
      ],
      [
        'upbit',
        'BTC',
        () => xchange('upbit/example-marketrecords-ticker-data'),
        ([row]) => [row.trade_price],
        ['BTC/KRW', 'KRW-BTC'],
      ],
      [
        'bitstamp',
        'BTC',
        () => xchange('bitstamp/example-ticker-data'),
        (row) => [row.last, row.bid, row.ask],
        ['BTC/USD', 'btcusd'],
      ],
    ])("%s's ticker", async (...[id, symbol, load, figures, stub]) => {
      const { price, bid, ask } = await replaying(id, load(), { stub, number }).ok('getPrice', { symbol })
      expect([price, bid, ask].filter(Boolean)).toEqual(figures(load()).map(plain))
    })

    test.each([
      ['binance', 'BTC', () => bourse('binance/fetch_ohlcv').body, (rows) => rows],
      [
        'hyperliquid',
        'BTC-PERP',
        () => bourse('hyperliquid/fetch_ohlcv').body,
        (rows) => rows.map(({ t, o, h, l, c, v }) => [t, o, h, l, c, v]),
      ],
      [
        'kraken',
        'BTC',
        () => xchange('kraken/example-ohlc-data'),
        ({ result }) => result.XXBTZUSD.map(([t, o, h, l, c, , v]) => [t * 1000, o, h, l, c, v]),
        ['BTC/USD', 'XXBTZUSD'],
      ],
    ])("%s's candles", async (...[id, symbol, load, rowsOf, stub]) => {
      const rows = rowsOf(load())
      const range = { timeframe: '1m', since: new Date(rows[0][0]).toISOString(), limit: rows.length }
      const { candles } = await replaying(id, load(), { stub, number }).ok('getCandles', { symbol, ...range })
      expect(candles.map(Object.values)).toEqual(
        rows.map(([time, ...rest]) => [new Date(time).toISOString(), ...rest.slice(0, 5).map(plain), true]),
      )
    })

    test.each([
      [
        'hyperliquid',
        'BTC-PERP',
        () => bourse('hyperliquid/fetch_order_book'),
        ({ levels }) => levels.map((side) => side.map(({ px, sz }) => [px, sz])),
      ],
      [
        'kraken',
        'BTC',
        () => xchange('kraken/example-depth-data'),
        ({ result: { XXBTZEUR: book } }) => [book.bids, book.asks],
        ['BTC/EUR', 'XXBTZEUR'],
      ],
      [
        'upbit',
        'ETH',
        () => xchange('upbit/example-marketrecords-orderbook-data'),
        ([book]) =>
          ['bid', 'ask'].map((side) =>
            book.orderbook_units.map((unit) => [unit[`${side}_price`], unit[`${side}_size`]]),
          ),
        ['ETH/BTC', 'BTC-ETH'],
      ],
    ])("%s's book", async (...[id, symbol, load, sidesOf, stub]) => {
      const { bids, asks } = await replaying(id, load(), { stub, number }).ok('getOrderBook', { symbol, limit: 100 })
      const sides = sidesOf(load()).map((side) =>
        side.map(([price, amount]) => ({ price: plain(price), amount: plain(amount) })),
      )
      expect([bids, asks]).toEqual(sides)
    })

    test("binance's errors", async () => {
      const replay = (name) => replaying('binance', bourse(name).body, { status: bourse(name).http_status, number })
      expect(await replay('binance/error_bad_symbol').refusal('getPrice', { symbol: 'BTC' })).toMatchObject({
        code: 'UNKNOWN_SYMBOL',
      })
      expect(await replay('binance/error_invalid_signature').refusal('getBalances')).toMatchObject({
        code: 'EXCHANGE_AUTH',
      })
      const client = await createClient('binance', { client: replay('binance/error_insufficient_funds').client })
      const ctx = { now: () => 0, sendBy: 1000 }
      const failure = await sendOnce(client, { ctx }, () => client.exchange.createOrder('BTC/USDT', 'market', 'buy', 1))
      expect(judgeFailure(client, failure)).toMatchObject({ status: 'not-done', code: 'INSUFFICIENT_FUNDS' })
    })
  },
)
