import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('one approval covers a sale and the two buys that it pays for', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'rebalancer.ts')])
  expect(stdout.match(/Approving/g)).toHaveLength(1)
  expect(stdout).toMatch(/done: Sell [\d.]+ BTC\n(done: Buy [\d.]+ USDT of (SOL|ETH)\n){2}/)
})
