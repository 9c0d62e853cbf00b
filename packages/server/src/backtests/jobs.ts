import { CapstanError, inertText, toErrorInfo } from '@capstan/core'
import type { Settings } from '../options.ts'
import type { Backtester, BacktestRequest } from './backtester.ts'

const MAX_KEPT = 20
const MAX_POINTS = 1000
const MAX_ROWS = 200

/** One backtest, as it stands. */
export interface Job extends BacktestRequest {
  id: string
  status: 'running' | 'done' | 'failed' | 'cancelled'
  startedAt: string
  error?: string
  report?: Record<string, unknown>
}

const jobsByServer = new WeakMap<Settings, Map<string, { job: Job; stop: AbortController }>>()

function jobsOf(settings: Settings): Map<string, { job: Job; stop: AbortController }> {
  const jobs = jobsByServer.get(settings) ?? new Map()
  jobsByServer.set(settings, jobs)
  return jobs
}

/** The latest backtests of this process, newest first. */
export const listJobs = (settings: Settings): Job[] => [...jobsOf(settings).values()].map(({ job }) => job).reverse()

export function findJob(settings: Settings, id: string): Job {
  const found = jobsOf(settings).get(id)
  if (found) return found.job
  throw new CapstanError('RUN_NOT_FOUND', `There is no backtest "${inertText(id)}".`, {
    hint: `The server keeps the last ${MAX_KEPT}, until it restarts.`,
  })
}

export function cancelJob(settings: Settings, id: string): Job {
  const job = findJob(settings, id)
  if (job.status === 'running') job.status = 'cancelled'
  jobsOf(settings).get(id)?.stop.abort()
  return job
}

/** Starts a backtest in the background. One runs at a time. */
export function startJob(settings: Settings, backtester: Backtester, request: BacktestRequest): Job {
  const jobs = jobsOf(settings)
  if (listJobs(settings).some(({ status }) => status === 'running')) {
    throw new CapstanError('TOO_MANY_REQUESTS', 'Another backtest is running.', { hint: 'Wait for it, or stop it.' })
  }
  const id = crypto.randomUUID().slice(0, 8)
  const job: Job = { ...request, id, status: 'running', startedAt: new Date().toISOString() }
  const stop = new AbortController()
  jobs.set(id, { job, stop })
  for (const old of [...jobs.keys()].slice(0, -MAX_KEPT)) jobs.delete(old)

  const end = (ending: Partial<Job>): unknown => job.status === 'running' && Object.assign(job, ending)
  backtester.run(request, AbortSignal.any([stop.signal, settings.signal ?? stop.signal])).then(
    (report) => end({ status: 'done', report: abridged(report) }),
    (error) => end({ status: 'failed', error: toErrorInfo(error).message }),
  )
  return job
}

/** A report that fits one page: its curve thinned, and each other list cut to its end, with its length in `counts`. */
function abridged(report: object): Record<string, unknown> {
  const lists = Object.entries(report).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]))
  const cut = lists.map(([name, rows]) => {
    if (name !== 'equity') return [name, rows.slice(-MAX_ROWS)]
    const step = Math.ceil(rows.length / MAX_POINTS)
    return [name, rows.filter((_, index) => index % step === 0 || index === rows.length - 1)]
  })
  const counts = Object.fromEntries(lists.map(([name, rows]) => [name, rows.length]))
  return { ...report, ...Object.fromEntries(cut), counts }
}
