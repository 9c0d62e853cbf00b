import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('the honeypot is denied, and the approved swap pays its quote', () => {
  const env = { ...process.env, FORCE_COLOR: '0' }
  const output = execFileSync(process.execPath, [join(import.meta.dirname, 'safe-swap.ts')], {
    encoding: 'utf8',
    timeout: 55_000,
    env,
  })
  expect(output).toMatch(/^Denied: GoPlus flags the token 0x\w{40}: it is a honeypot/)
  const [, quoted] = /Approve\? Swap 1000 USDC for at least 0\.33\d+ ETH \(quoted ([\d.]+);/.exec(output)
  expect(output).toContain("status: 'confirmed'")
  expect(output).toContain(` amountOut: '${quoted}'`)
})
