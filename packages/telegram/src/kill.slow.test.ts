import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'vitest'
import { ANN } from '../test/shop.ts'
import { startTelegram } from '../test/telegram-server.ts'

const PATIENCE = { timeout: 60_000 }
const owner = join(import.meta.dirname, '../test/owner.ts')

test.concurrent.for(['before the decision is stored', 'after the decision is stored', 'after the order is sent'])(
  'a press sends one order when the process is killed %s',
  { timeout: 150_000 },
  async (moment, { expect, onTestFinished }) => {
    const telegram = await startTelegram()
    const folder = mkdtempSync(join(tmpdir(), 'capstan-telegram-'))
    writeFileSync(join(folder, 'orders'), '')
    onTestFinished(() => {
      telegram.close()
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    })
    function start(diesAt: string) {
      const args = ['--conditions=capstan-source', owner, folder, telegram.url, diesAt]
      const child = spawn(process.execPath, args, { stdio: 'inherit' })
      onTestFinished(() => void child.kill('SIGKILL'))
      return child
    }

    const exit = once(start(moment), 'exit')
    await expect.poll(() => telegram.shown.length > 0 && telegram.isPolled(), PATIENCE).toBe(true)
    telegram.press(ANN, telegram.shown[0], 'Approve')
    expect(await exit).toEqual([null, 'SIGKILL'])

    start('never')
    await expect.poll(() => telegram.titled('Action settled').length, PATIENCE).toBeGreaterThan(0)
    await expect.poll(() => telegram.isPolled() && telegram.state.updates.length === 0, PATIENCE).toBe(true)
    expect(readFileSync(join(folder, 'orders'), 'utf8')).toBe('100\n')
    expect(telegram.titled('Approved by User11')).toMatchObject([{ buttons: [] }])
  },
)
