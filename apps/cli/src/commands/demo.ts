import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CapstanError } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import type { Job, Report } from '../demo/trader.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { ownScript } from '../own-files.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { note, print, printJson } from '../terminal/output.ts'

const TRADER_TIMEOUT_MS = 60_000

/** `capstan demo`. It has its own exchange and store, and its verdict comes from the exchange's book. */
export async function demo({ json }: Flags): Promise<ExitCode> {
  const say = json ? note : print
  const folder = mkdtempSync(join(tmpdir(), 'capstan-demo-'))
  const exchange = await startExchange()
  const job: Job = { store: join(folder, 'demo.db'), exchange: exchange.config }
  let recorded: Extract<Report, { step: 'done' }>['order'] | undefined

  function startTrader(): ChildProcess {
    const child = fork(ownScript, ['demo-trader', JSON.stringify(job)], {
      stdio: ['ignore', 2, 2, 'ipc'],
      timeout: TRADER_TIMEOUT_MS,
      killSignal: 'SIGKILL',
    })
    return child.on('message', (report: Report) => {
      if (report.step === 'done') recorded = report.order
      else if (report.step === 'approving') say(`   It asks, and the demo approves: ${report.summary}`)
      else
        say(
          `   The journal holds an order whose status is "${report.summary}", so it asks the exchange instead of sending again.`,
        )
    })
  }

  try {
    say('A crash in mid-order, on a simulated exchange.\n')
    const accepted = exchange.inject('hang')
    const first = startTrader()
    const firstEnded = once(first, 'close')
    say(`1. Process ${first.pid} sets out to buy 100 USDT of BTC.`)
    if (!(await Promise.race([accepted.then(() => true), firstEnded.then(() => false)]))) {
      throw new CapstanError('DEMO_FAILED', 'The trader ended before it sent its order.', {
        hint: 'Run "capstan doctor --sandbox".',
      })
    }
    say('2. The exchange fills the order, and its reply never arrives.')
    first.kill('SIGKILL')
    const [, killedBy] = await firstEnded
    say(`3. Process ${first.pid} is killed with ${killedBy}. It never learnt of the fill.`)

    const second = startTrader()
    say(`4. Process ${second.pid} runs the same program on the same store.`)
    await once(second, 'close')
    say(
      recorded
        ? `   It records order ${recorded.id}: ${recorded.filled} BTC for ${recorded.cost} USDT.`
        : '   It recorded no order.',
    )

    const orders = exchange.orders()
    const rows = orders.map(({ id, symbol, side, status, filled, cost }) =>
      [id, symbol, side, status, filled, cost].map(String),
    )
    say(
      `5. The exchange's own book:\n${table([['ID', 'MARKET', 'SIDE', 'STATUS', 'FILLED', 'COST'], ...rows], '   ')}\n`,
    )
    const ok = orders.length === 1 && String(orders[0]?.id) === recorded?.id
    say(
      ok
        ? 'One order on the exchange, and the same one in the journal.'
        : `FAILED: the book has ${orders.length} orders, and the journal does not match it.`,
    )
    if (json) printJson({ ok, simulated: true, killed: { pid: first.pid, signal: killedBy }, orders, recorded })
    return ok ? EXIT.done : EXIT.failed
  } finally {
    await exchange.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
