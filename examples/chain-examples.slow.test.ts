import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const run = (file) =>
  execFileSync(process.execPath, [join(import.meta.dirname, file)], { encoding: 'utf8', timeout: 55_000 })

test('the guard repays only once the health factor has fallen', () => {
  expect(run('health-guard.ts')).toMatch(
    /^ETH is at 2900\.\nETH is at 2400\.\nHealth was 1\.3\d*: repaid 510\.00 USDC, and it is now (2|1\.999\d)\.\n$/,
  )
})

test('the buyer pays twice, and is then denied', () => {
  expect(run('data-buyer.ts')).toMatch(/^done: Pay 0.01 USDC .*\/btc.*\ndone: .*\/eth.*\ndenied: .*0.02 USD/)
})
