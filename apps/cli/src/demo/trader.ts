import { setTimeout as sleep } from 'node:timers/promises'
import { createRuntime } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import type { SandboxExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'
import { EXIT, type ExitCode } from '../exit-code.ts'

/** What the demo tells its trader. */
export interface Job {
  store: string
  exchange: SandboxExchange['config']
}

/** What the trader tells the demo. */
export type Report =
  | { step: 'approving' | 'found'; summary: string }
  | { step: 'done'; order: { id: string; filled: string; cost: string } }

const ID = 'demo-order'
const ORDER = { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' }

/** Buys once. The demo runs this twice, with no word about which time it is: the journal knows. */
export async function trade({ job }: { job: string }): Promise<ExitCode> {
  const { store, exchange } = JSON.parse(job) as Job
  const report = (message: Report): Promise<unknown> => new Promise((resolve) => process.send?.(message, resolve))
  process.on('disconnect', () => process.exit(EXIT.failed))
  const runtime = createRuntime({
    store: sqliteStore(store),
    tools: [cexToolkit({ exchanges: { sandbox: { ...exchange, sandbox: true } }, trading: 'live' })],
  })
  for (const { actions } of await runtime.list())
    await report({ step: 'found', summary: actions.map(({ status }) => status).join(', ') })
  for (;;) {
    await runtime.recover()
    const result = await runtime.call('cex_place_order', ORDER, { id: ID })
    if (result.status === 'waiting') {
      await report({ step: 'approving', summary: result.request.summary })
      await runtime.approve(result.request.id, { by: 'demo' })
    } else if (result.status === 'unknown') {
      await sleep(200)
    } else {
      if (result.status === 'ok') await report({ step: 'done', order: result.output as never })
      await runtime.close()
      return result.status === 'ok' ? EXIT.done : EXIT.failed
    }
  }
}
