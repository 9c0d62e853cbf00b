import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('each user of the chat backend has their own approvals, limits and account', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'chat-backend.ts')])
  expect(stdout).toMatch(/Ann is asked: .*BTC/)
  expect(stdout).toContain('Bob tries to approve it: 404\nAnn approves it: 200')
  expect(stdout).toMatch(/Bob's own order is denied: .*20 USD/)
  expect(stdout).toContain('Orders: Ann 1, Bob 0')
})
