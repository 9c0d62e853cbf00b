import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pickMarket } from './resolve-market.ts'

const markets =
  'BTC/EUR BTC/USDC BTC/USDT BCH/USDT ETH/BTC ETH/USD W/BTC WBTC/USDT ODD/BTC TWO/EUR TWO/KRW OLD/USDT BTC/USDT:USDT'
    .split(' ')
    .map((symbol) => {
      const [base, quote, settle] = symbol.split(/[/:]/)
      return { symbol, base, quote, type: settle ? 'swap' : 'spot', swap: Boolean(settle), active: base !== 'OLD' }
    })
const pick = (text, options = {}) => pickMarket(markets, text, 'venue', options).symbol

test.each([
  ...[
    'btc',
    'BTC-USD',
    'btcusdt',
    'Bitcoin',
    ' $BTC ',
    'btc_usdt',
    'BTC USDT',
    'XBT/USD',
    'btcusd',
    'bitcoin/usdt',
  ].map((text) => [text, 'BTC/USDT']),
  ['btc/usdc', 'BTC/USDC'],
  ['bitcoin euro', 'BTC/EUR'],
  ['Bitcoin Cash', 'BCH/USDT'],
  ['ethbtc', 'ETH/BTC'],
  ['ETH/USDT', 'ETH/USD'],
  ['odd', 'ODD/BTC'],
  ['BTC-PERP', 'BTC/USDT:USDT'],
  ['BTC/USDT:USDT', 'BTC/USDT:USDT'],
])('"%s" means %s', (text, symbol) => expect(pick(text)).toBe(symbol))

test.each([
  ['wbtc', 'AMBIGUOUS_SYMBOL', 'WBTC/USDT, W/BTC'],
  ['two', 'AMBIGUOUS_SYMBOL', 'TWO/EUR, TWO/KRW'],
  ['BTC/JPY', 'UNKNOWN_SYMBOL', 'BTC/EUR, BTC/USDC'],
  ['ETHH', 'UNKNOWN_SYMBOL', 'Did you mean "ETH"?'],
  ['OLD/USDT', 'UNKNOWN_SYMBOL', 'no spot market'],
])('"%s" gets the candidates', (text, code, hint) => {
  expect(() => pick(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(hint) }))
})

test('an order never has its quote asset chosen for it, except a dollar', () => {
  expect(pick('btc', { strict: true })).toBe('BTC/USDT')
  expect(() => pick('odd', { strict: true })).toThrow('ODD/BTC')
  expect(() => pick('ETH/USDT', { strict: true })).toThrow('ETH/USD')
})

test('funding looks among perpetuals', () => expect(pick('BTC/USDT', { perpetual: true })).toBe('BTC/USDT:USDT'))

test('any text gives a listed market or an error of one clean line', async () => {
  const pieces = fc.array(fc.constantFrom('btc', 'USD', 't', '/', '-', ' ', ':', 'perp', '\n', '__proto__', '\u001b'))
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    pieces.map((parts) => parts.join('')),
  )
  const holds = (input) => {
    let outcome = ''
    try {
      outcome = pick(input)
    } catch (error) {
      outcome = `${error.code} ${error.message}`
    }
    expect(outcome).toMatch(/^([A-Z]+\/[A-Z:]+|(UNKNOWN|AMBIGUOUS)_SYMBOL \P{Cc}+)$/u)
  }
  await fc.assert(fc.property(text, holds), { seed: 1, numRuns: 1000 })
})
