import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { startExchange } from '@capstan/sandbox/exchange'
import { startPostgres, startTemporal } from '../../../scripts/services.ts'
import { temporalRuntime } from '../src/index.ts'
import { type TradingConfig, trading } from './trading.ts'

/** Postgres, Temporal, a sandbox exchange and a runtime on loopback, with worker processes on demand. */
export async function startCluster(settings: Omit<TradingConfig, 'url' | 'address' | 'exchange'>) {
  const [postgres, temporal] = await Promise.all([startPostgres(), startTemporal()])
  const exchange = await startExchange({ balances: { USDT: '10000000' } })
  exchange.setPrice('BTC/USDT', '50000')
  const config = { ...settings, url: postgres.url, address: temporal.address, exchange: { ...exchange.config } }
  config.exchange.rateLimit = false
  const { trade, options } = trading(config)
  const errors: unknown[] = []
  const runtime = await temporalRuntime({ ...options, onError: (error) => errors.push(error) })
  const workers = new Set<ChildProcess>()
  let log = ''

  async function addWorker(): Promise<ChildProcess> {
    const env = { ...process.env, TRADING_CONFIG: JSON.stringify(config) }
    const worker = fork(new URL('trading-worker.ts', import.meta.url), { env, execArgv: [], silent: true })
    workers.add(worker.on('exit', () => workers.delete(worker)))
    for (const output of [worker.stdout, worker.stderr]) output?.on('data', (chunk) => (log += chunk))
    const [first] = await Promise.race([once(worker, 'message'), once(worker, 'close')])
    if (first !== 'ready') throw new Error(`A worker did not start:\n${log}`)
    return worker
  }

  async function killWorker(worker: ChildProcess): Promise<void> {
    if (workers.has(worker)) await Promise.all([once(worker, 'exit'), worker.kill('SIGKILL')])
  }

  async function stop(): Promise<void> {
    await Promise.all([...workers].map(killWorker))
    await runtime.close()
    await Promise.all([exchange.close(), postgres.stop(), temporal.stop()])
  }

  const parts = { postgres, temporal, exchange, runtime, trade, store: options.store, workers, errors }
  return { ...parts, addWorker, killWorker, stop, log: () => log }
}
