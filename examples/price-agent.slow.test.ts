import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('the price agent calls the exchange and answers with its price', () => {
  const file = fileURLToPath(new URL('./price-agent.ts', import.meta.url))
  const output = execFileSync(process.execPath, [file], { encoding: 'utf8', timeout: 55_000 })
  expect(output).toBe('> cex_get_price {"symbol":"Bitcoin"}\nBTC/USDT trades at 64250 (simulated).\n')
})
