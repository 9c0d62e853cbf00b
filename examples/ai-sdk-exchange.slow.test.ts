import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('in an AI SDK app one order is allowed, one approved and one denied', () => {
  const file = fileURLToPath(new URL('./ai-sdk-exchange.ts', import.meta.url))
  const output = execFileSync(process.execPath, [file], { encoding: 'utf8', timeout: 55_000 })
  expect(output).toMatch(
    /^Asked, and approved: .*BTC.*\n20 USDT: ok\n100 USDT: ok\n900 USDT: denied.*500.*\n.*exchange: 2\n$/,
  )
})
