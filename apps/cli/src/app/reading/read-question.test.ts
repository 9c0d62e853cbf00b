import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { EXAMPLES } from '../examples.ts'
import { CUES } from './cues.ts'
import { readQuestion } from './read-question.ts'

const own = { contacts: ['bob'], places: new Map([['mine2', { exchange: 'mine2' }]]) }
const read = (question: string) => readQuestion(question, own)?.reading
const address = '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266'
const price = (base, quote?, more?) => ({ kind: 'price', pairs: [{ base, quote }], ...more })
const order = (args, more?) => ({ kind: 'order', order: { side: 'buy', type: 'market', ...args }, ...more })

const READINGS = [
  ['  what’s the current  price of Bitcoin right now?? ', price('BTC')],
  ['eth price on Kraken', price('ETH', undefined, { exchange: 'kraken' })],
  ['BTC price on mine2', price('BTC', undefined, { exchange: 'mine2' })],
  ['price of $SOL in EUR', price('SOL', 'EUR')],
  ['BTC-USD price', price('BTC', 'USD')],
  ['price of fartcoin', price('FARTCOIN')],
  ['BTC 가격?', price('BTC')],
  ['ETH的价格？', price('ETH')],
  ['gas on Base', { kind: 'gas', chain: 'base' }],
  ['USDC balance of vitalik.eth on Base', { kind: 'holdings', owner: 'vitalik.eth', assets: ['USDC'], chain: 'base' }],
  [`How much ETH does ${address} have?`, { kind: 'holdings', owner: address, assets: ['ETH'] }],
  ['RSI on solana', { kind: 'indicator', pairs: [{ base: 'SOL' }], indicators: ['rsi'], timeframe: '1d' }],
  ['buy $1.5k of BTC', order({ symbol: 'BTC', cost: '1500' })],
  ['buy €1,000.50 of BTC on kraken', order({ symbol: 'BTC/EUR', cost: '1000.5' }, { exchange: 'kraken' })],
  ['buy .5 ETH at $2,900', order({ symbol: 'ETH', type: 'limit', amount: '0.5', price: '2900' })],
  ['sell 1 ETH for USDC', order({ symbol: 'ETH/USDC', side: 'sell', amount: '1' })],
  [
    'send 0.123456789012345678 ETH to bob',
    { kind: 'transfer', to: 'bob', amount: '0.123456789012345678', token: 'ETH' },
  ],
]

test.each(READINGS)('reads %s', (question, reading) => {
  expect(read(question)).toEqual(reading)
})

test.each(EXAMPLES)('the example "%s" needs no model', (question) => {
  expect(read(question)).toBeDefined()
})

test.each([
  ...[
    'What was the price of BTC?',
    'price of BTC in 2021',
    'price of BTC in May',
    'BTC price in a week',
    'can BTC go up',
  ],
  ...[
    'what is the price of it?',
    'how much is that worth',
    'price of GOLD',
    'what is bitcoin',
    'BTC/USDT price in EUR',
  ],
  ...['비트코인 가격이 왜 올랐어?', 'my portfolio in EUR', "yesterday's high of BTC", 'gas yesterday', 'and ETH?', ''],
  ...['buy BTC', 'buy 1 BTC?', 'can I buy 1 BTC', 'buy -1 BTC', 'buy 1e3 BTC', 'buy 0,500 BTC', 'buy 1 000 DOGE'],
  ...['buy 1m DOGE', 'buy $100', 'buy all BTC', 'sell half my ETH', 'sell 1 ETH for 4000', 'limit buy 1 ETH'],
  ...[
    'market buy 1 ETH at 3000',
    'buy 1 ETH on base',
    'send $50 to bob',
    'send 1 ETH to bob on kraken',
    'give bob 5 ETH',
  ],
  ...['buy 1 BTC-2', 'buy 1-2 BTC', 'buy 1/2 BTC', 'sell 50% BTC', 'buy 1 BTC!!! not', 'buy 5 bucks USDC EUR'],
  `price of BTC${' '.repeat(300)}`,
])('leaves "%s" in doubt', (question) => {
  expect(read(question)).toBeUndefined()
})

test('a further clause puts any question in doubt', async () => {
  const clause = fc.constantFrom('and sell it', 'next week', 'if it drops', 'then buy 100', 'every day', 'or not')
  await fc.assert(
    fc.property(fc.constantFrom(...READINGS), clause, ([question], more) => !read(`${question} ${more}`)),
    { seed: 1, numRuns: 500 },
  )
})

test('no run of words throws, and none is an action without a verb for one', async () => {
  const known = fc.constantFrom(...CUES.keys())
  const named = fc.constantFrom(
    'BTC',
    'ETH',
    'USDC',
    '$5',
    '0',
    '1',
    '7d',
    '0d',
    'bob',
    'on',
    'base',
    '2025-02-30',
    '.',
    '1.',
  )
  const word = fc.oneof(known, named, named, fc.string({ unit: 'binary', maxLength: 4 }), fc.constant('9'.repeat(250)))
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const isAction = ['order', 'transfer', 'swap'].includes(read(words.join(' '))?.kind)
      return !isAction || /buy|purchase|sell|send|transfer|pay|swap|spend/.test(words.join(' '))
    }),
    { seed: 2, numRuns: 3000 },
  )
})

test('a model, if there is one, takes orders, greetings and bare names, which may be replies to it', () => {
  const prefers = ['buy 1 BTC', 'hello', 'BTC', address, '100 USDT', 'price of BTC', 'my portfolio']
  expect(prefers.map((question) => readQuestion(question, own).prefersModel)).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
  ])
})
