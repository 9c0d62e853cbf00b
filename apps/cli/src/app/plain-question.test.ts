import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readPlainQuestion } from './plain-question.ts'

const address = '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266'
const plain = [
  ['What is the price of BTC?', { kind: 'price', symbol: 'BTC' }],
  ['  what’s the current  price of Bitcoin right now?? ', { kind: 'price', symbol: 'Bitcoin' }],
  ['eth price on Kraken', { kind: 'price', symbol: 'eth', exchange: 'kraken' }],
  ['price of $SOL in EUR', { kind: 'price', symbol: 'SOL/EUR' }],
  ['BTC-USD price', { kind: 'price', symbol: 'BTC-USD' }],
  ['How much is one ETH worth?', { kind: 'price', symbol: 'ETH' }],
  ['BTC 가격?', { kind: 'price', symbol: 'BTC' }],
  ['ETH的价格？', { kind: 'price', symbol: 'ETH' }],
  ['gas on Base', { kind: 'gas', chain: 'base' }],
  ['What is the gas price?', { kind: 'gas' }],
  ['price of gas', { kind: 'gas' }],
  [`What is the balance of ${address}?`, { kind: 'balance', address }],
  ['USDC balance of vitalik.eth on Base', { kind: 'balance', address: 'vitalik.eth', token: 'USDC', chain: 'base' }],
  [`How much ETH does ${address} have?`, { kind: 'balance', address, token: 'ETH' }],
  ['What is my wallet balance?', { kind: 'balance' }],
]

test.each(plain)('reads %s', (question, reading) => {
  expect(readPlainQuestion(question)).toEqual(reading)
})

test.each([
  'What was the price of BTC?',
  'price of BTC yesterday',
  'price of BTC in 2021',
  'price of BTC in May',
  'price of BTC and ETH',
  'price of 2 BTC',
  'Buy BTC at the best price',
  'what is the price of it?',
  'how much is that worth',
  'price of gold',
  'what is my balance',
  'what is gas?',
  'BTC/USDT price in EUR',
  '비트코인 가격이 왜 올랐어?',
  '',
])('leaves "%s" to the agent', (question) => {
  expect(readPlainQuestion(question)).toBeUndefined()
})

test('a plain question with a further clause is never plain', async () => {
  const clause = fc.constantFrom('and sell it', 'last week', 'if it drops', 'then buy 100', 'vs ETH')
  await fc.assert(
    fc.property(fc.constantFrom(...plain), clause, ([question], more) => !readPlainQuestion(`${question} ${more}`)),
    { seed: 1 },
  )
})

test('whatever is read was written in the question', async () => {
  const word = fc.oneof(
    fc.constantFrom('price', 'of', 'gas', 'on', 'balance', 'BTC', 'a.eth'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  )
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      const { kind, ...parts } = readPlainQuestion(words.join(' ')) ?? {}
      return Object.values(parts).every((part) => words.join(' ').toLowerCase().includes(part.toLowerCase()))
    }),
    { seed: 2, numRuns: 1000 },
  )
})
