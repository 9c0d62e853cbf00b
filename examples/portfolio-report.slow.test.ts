import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('the report values what has a price, and says that it is simulated', () => {
  const output = execFileSync(process.execPath, [join(import.meta.dirname, 'portfolio-report.ts')], {
    encoding: 'utf8',
    timeout: 55_000,
  })
  expect(output).toMatch(/^Portfolio of 0x\w{40} \(simulated\)\nETH +10000 +\$30000000\nWBTC +1 +\$90000\n/)
  expect(output).toMatch(/MKR +10 +no price/)
  expect(output).toContain('Total with a price: $30150000, read in 2 requests')
})
