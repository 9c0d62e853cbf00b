import { expect, test } from 'vitest'
import { runExample } from '../test/run-example.ts'

test('the buyer pays twice, and is then denied', async () => {
  expect(await runExample('data-buyer')).toMatch(/^done: Pay 0.01 USDC .*\/btc.*\ndone: .*\/eth.*\ndenied: .*0.02 USD/)
})
