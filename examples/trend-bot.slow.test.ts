import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

// The sandbox's prices depend only on the time. BTC is in a rise on this day, and any input lets a week pass.
const clock = `
  const real = Date.now
  let ahead = Date.parse('2029-07-16T00:00:30Z') - real()
  Date.now = () => real() + ahead
  process.stdin.on('data', () => (ahead += 7 * 86_400_000))`

test('it buys into a rise with a stop, and reports the profit at its target', async () => {
  const preload = `--import=data:text/javascript,${encodeURIComponent(clock)}`
  const bot = spawn(process.execPath, [preload, join(import.meta.dirname, 'trend-bot.ts')])
  onTestFinished(() => void bot.kill())
  let printed = ''
  for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (text) => (printed += text))
  await expect.poll(() => printed, { timeout: 50_000 }).toMatch(/status: 'protected'.*stopPrice.*targetPrice/s)
  bot.stdin.write('\n')
  await expect.poll(() => printed, { timeout: 50_000 }).toMatch(/Closed by its target, for 1[89]\.\d+ USDT/)
}, 120_000)
