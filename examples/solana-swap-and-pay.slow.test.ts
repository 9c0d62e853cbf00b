import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('it swaps, pays, and is refused past its limit', () => {
  const file = join(import.meta.dirname, 'solana-swap-and-pay.ts')
  const output = execFileSync(process.execPath, [file], { encoding: 'utf8', timeout: 55_000 })
  expect(output).toMatch(/^Sold 1 SOL for 149\.\d+ USDC\.\nPaid alice, with 0\.00\d+ SOL.*\n.*OVER_DAILY_LIMIT/)
})
