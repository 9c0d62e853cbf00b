import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('it buys each day until the cap refuses', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'daily-cost-averaging.ts')])
  expect(stdout).toMatch(/^(Bought [\d.]+ BTC.*\n){3}Skipped: .*80.*\nOrders on the exchange: 3\n$/)
})
