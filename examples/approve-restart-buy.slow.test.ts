import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

const file = join(import.meta.dirname, 'approve-restart-buy.ts')

test('one process asks, another approves, and approving again buys nothing more', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'capstan-buy-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const run = async (...args) => (await promisify(execFile)(process.execPath, [file, ...args], { cwd })).stdout
  const asked = await run()
  expect(asked).toMatch(/Buy 100 USDT of BTC.*waiting\. Orders on the exchange: 0/s)
  const [, id] = /approval (\S+):/.exec(asked)
  expect(await run(id)).toBe('The run is done. Orders on the exchange: 1\n')
  expect(await run(id)).toBe('The run is done. Orders on the exchange: 1\n')
})

test('it takes at most 30 lines', () => {
  expect(readFileSync(file, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(30)
})
