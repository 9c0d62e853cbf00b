import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { sqliteStore } from '@capstan/core/sqlite'
import { expect, test } from 'vitest'
import { nodeBefore, SOL, setUp, tempFolder } from '../../test/sandbox.ts'

const payer = join(import.meta.dirname, '../../test/payer.ts')

test.each([
  { killAt: 'before signing', status: 'not-done', code: 'NOT_SENT' },
  { killAt: 'after signing', status: 'not-done', code: 'NOT_SENT' },
  { killAt: 'after the commit', status: 'done' },
  { killAt: 'after the commit', slots: 200, status: 'not-done', code: 'TRANSACTION_EXPIRED' },
  { killAt: 'after sending', status: 'done' },
  { killAt: 'after sending', isLost: true, status: 'done' },
  { killAt: 'after landing', status: 'done' },
  { killAt: 'after landing', slots: 5000, status: 'done' },
])('a killed process pays at most once: %j', async ({ killAt, slots = 0, isLost, status, code }) => {
  const store = join(tempFolder(), 'store.db')
  const { chain, runtime, pay, lamports, alice } = await setUp({ store: sqliteStore(store) })
  const rpcUrl = await nodeBefore(chain, ({ method }) => (isLost && method === 'sendTransaction' ? 'lost' : undefined))
  const job = JSON.stringify({ options: { ...chain.toolkitOptions, rpcUrl }, store, killAt })
  const run = promisify(execFile)(process.execPath, ['--conditions=capstan-source', payer, job])
  await expect(run).rejects.toMatchObject({ signal: 'SIGKILL' })
  await chain.rpc('sandbox_skipSlots', slots)

  const [recovered] = await runtime.recover()
  expect(recovered.actions).toMatchObject([{ status, ...(code && { error: { code } }) }])
  expect((await pay({}, { id: 'rent' })).status).toBe(status === 'done' ? 'ok' : 'error')
  expect(await lamports(alice)).toBe(status === 'done' ? 2 * SOL : SOL)
})
