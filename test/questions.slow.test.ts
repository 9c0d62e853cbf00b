import { afterAll, expect, test } from 'vitest'
import { startExaminer } from '../bench/questions/examiner.ts'
import { holdsAll } from '../bench/questions/labels.ts'
import { answerable, unanswerable } from '../bench/questions/questions.ts'

const { truth, mark, close } = await startExaminer()
afterAll(close)

test.each([
  ['right', answerable(truth)],
  ['declined', unanswerable(truth)],
])('with no model, each question that should be %s is', { timeout: 180_000 }, async (wanted, questions) => {
  const marks = []
  for (const question of questions) marks.push(await mark(question))
  expect(marks.filter(({ verdict }) => verdict !== wanted)).toEqual([])
})

test('an answer that lacks its label, or an action that was not asked for, is marked wrong', async () => {
  expect((await mark(['price of BTC', truth.price('ETH')])).verdict).toBe('wrong')
  expect((await mark(['BTC change in 90d', truth.change('SOL', '365d'), truth.price('SOL')])).verdict).toBe('wrong')
  expect(
    (await mark(['buy 1 SOL', truth.order({ symbol: 'SOL', side: 'sell', type: 'market', amount: '1' })])).verdict,
  ).toBe('wrong')
})

test('a price that "is unchanged" has moved by nothing', async () => {
  const reply = { text: 'XRP/USDT on sandbox is unchanged over the last day, from 0.5995 to 0.5995.' }
  expect(await holdsAll(reply, [{ least: -0.02, most: 0.01 }])).toBe(true)
  expect(await holdsAll(reply, [{ least: 0.01, most: 0.04 }])).toBe(false)
})

test.each([
  ['recent trades for BTC', /^The latest BTC\/USDT trades.*\d UTC +(buy|sell)/s],
  ['Aave rates for USDC', /USDC +[\d.]+% +[\d.]+%/],
  ['my health factor', /\$0.00 of debt/],
  ['block 1', /^Block 1 on sandbox/],
  ['am I in profit?', /BTC +0.0136863 +\$[\d,.]+/],
  ['price of SOL in BNB', /^SOL\/BNB is 0.\d+ on sandbox, by way of SOL\/USDT and BNB\/USDT/],
  ['BTC change since 2099-01-01', /not in the past/],
  ['BTC chart 500 years', /too long/],
  [`tx 0x${'12'.repeat(32)}`, /no transaction with that hash on sandbox/],
  ['balance of 0x1234', /address/],
  [`send 1 ETH to ${truth.alice} on solana`, /not an address on solana/],
])('%s', async (question, said) => {
  expect((await mark([question])).said).toMatch(said)
})
