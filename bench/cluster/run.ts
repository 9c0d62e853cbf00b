// Trading runs a second, and the time from approval to order, on one, two and three workers. Linux only.
// Usage: node --conditions=capstan-source bench/cluster/run.ts [RUNS]
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { startCluster } from '../../packages/temporal/test/cluster.ts'
import { cpuMs, machineCpuMs, sum } from './cpu-time.ts'

type Cluster = Awaited<ReturnType<typeof startCluster>>

const RUNS = Number(process.argv[2] ?? 300)
const WARM_UP_RUNS = 60
const APPROVALS = 30
const CALLERS = 24

// The workers are child processes, and must find the packages' sources too.
process.env.NODE_OPTIONS = '--conditions=capstan-source'

async function trade({ runtime, trade: graph }: Cluster, runs: number): Promise<void> {
  let left = runs
  async function caller(): Promise<void> {
    while (left-- > 0) {
      const run = await runtime.run(graph, { cost: '20' })
      if (run.status !== 'done' || run.output.order === '')
        throw new Error(`A run did not trade: ${JSON.stringify(run)}`)
    }
  }
  await Promise.all(Array.from({ length: CALLERS }, caller))
}

/** From calling `approve` until the exchange has booked the order, on an otherwise idle cluster. Sorted. */
async function approvalDelays({ runtime, trade: graph, exchange }: Cluster): Promise<number[]> {
  const delays: number[] = []
  while (delays.length < APPROVALS) {
    const { requests } = await runtime.run(graph, { cost: '60' })
    // No person answers before the workflow has gone back to sleep.
    await sleep(250)
    const approvedAt = Date.now()
    const run = await runtime.approve(requests[0]?.id ?? '')
    const order = exchange.orders().find(({ id }) => id === (run.actions[0]?.output as { id?: string })?.id)
    if (order === undefined) throw new Error(`An approved run did not trade: ${JSON.stringify(run)}`)
    delays.push(order.time - approvedAt)
  }
  return delays.sort((a, b) => a - b)
}

function meters({ workers, postgres, temporal }: Cluster) {
  const own = process.cpuUsage()
  const query = `SELECT (SELECT count(*) FROM capstan.receipts), sum(pg_total_relation_size('capstan.' || name))
    FROM unnest(ARRAY['journals', 'entries', 'runs']) name`
  const [commits = 0, bytes = 0] = execFileSync('psql', ['-XAtc', query, postgres.url], { encoding: 'utf8' })
    .split('|')
    .map(Number)
  const cpu: Record<string, number> = {
    workers: sum([...workers].map(({ pid }) => cpuMs(pid))),
    Temporal: cpuMs(temporal.pid()),
    Postgres: cpuMs(postgres.pid()),
    'caller and exchange': (own.user + own.system) / 1000,
  }
  return { commits, bytes, cpu, machine: machineCpuMs(), time: performance.now() }
}

async function measure(workers: number): Promise<string[]> {
  const cluster = await startCluster({ maxPerDayUsd: '100000000' })
  try {
    const [worker] = await Promise.all(Array.from({ length: workers }, cluster.addWorker))
    await trade(cluster, WARM_UP_RUNS)
    const before = meters(cluster)
    await trade(cluster, RUNS)
    const after = meters(cluster)
    const delays = await approvalDelays(cluster)
    const elapsedMs = after.time - before.time
    const cpu = Object.entries(after.cpu).map(([part, ms]) => ({ part, ms: ms - (before.cpu[part] ?? 0) }))
    const busy = sum(cpu.map(({ ms }) => ms)) / elapsedMs / availableParallelism()
    const others = (after.machine - before.machine) / elapsedMs / availableParallelism() - busy
    const percent = (share: number) => `${Math.round(share * 100)} %`
    const [top] = cpu.toSorted((a, b) => b.ms - a.ms)
    const residentKb = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${worker?.pid}/status`, 'utf8'))?.[1]
    return [
      `${workers}`,
      ((RUNS / elapsedMs) * 1000).toFixed(1),
      [0.5, 0.95].map((share) => delays[Math.ceil(share * APPROVALS) - 1]).join(' / '),
      ...cpu.map(({ ms }) => (ms / RUNS).toFixed(1)),
      ((after.commits - before.commits) / RUNS).toFixed(1),
      ((after.bytes - before.bytes) / RUNS / 1000).toFixed(1),
      (Number(residentKb) / 1024).toFixed(0),
      others > 0.2
        ? `not known: other programs took ${percent(others)} of the cores`
        : `${busy > 0.8 ? 'CPU' : 'waiting'}: cores ${percent(busy)} busy, most in ${top?.part}`,
    ]
  } finally {
    await cluster.stop()
  }
}

const columns = [
  ...['Workers', 'Runs a second', 'Approval to order, ms (median / p95)'],
  ...['Workers', 'Temporal', 'Postgres', 'Caller and exchange'].map((part) => `${part}, CPU ms a run`),
  ...['Commits a run', 'KB a run', 'MB a worker', 'Bottleneck'],
]
const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`)
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]}\n`)
printRow(columns)
printRow(columns.map(() => '---'))
for (const workers of [1, 2, 3]) printRow(await measure(workers))
