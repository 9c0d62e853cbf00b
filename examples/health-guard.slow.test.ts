import { expect, test } from 'vitest'
import { runExample } from '../test/run-example.ts'

test('the guard repays only once the health factor has fallen', async () => {
  expect(await runExample('health-guard')).toMatch(
    /^ETH is at 2900\.\nETH is at 2400\.\nHealth was 1\.3\d*: repaid 510\.00 USDC, and it is now (2|1\.999\d)\.\n$/,
  )
})
