import { CapstanError, inertText } from '@capstan/core'
import { z } from 'zod'
import { cancelJob, findJob, listJobs, startJob } from '../backtests/jobs.ts'
import { requireOperator } from './operator-only.ts'
import { name, type Route, route } from './route.ts'

const object = z.record(z.string(), z.unknown())
const moment = z.string().max(40).optional()
const request = z.strictObject({
  graph: name,
  input: z.unknown().optional(),
  candles: z
    .array(name)
    .max(50)
    .default([])
    .describe('Names that GET /backtests gave. With none, candles are made up.'),
  from: moment,
  to: moment.describe('Not included.'),
})
const job = z.object({
  ...request.shape,
  id: z.string(),
  status: z.enum(['running', 'done', 'failed', 'cancelled']),
  startedAt: z.iso.datetime(),
  error: z.string().optional(),
  report: object.optional().describe('Its curve is thinned, and other lists keep their last 200 rows: see `counts`.'),
})

const notOffered = (what: string, given: string): CapstanError =>
  new CapstanError('INVALID_REQUEST', `This server offers no ${what} "${inertText(given)}" for a backtest.`, {
    hint: 'GET /backtests lists them.',
  })

/** Trying a graph on past candles. A backtest reads the server's files and may call its model, so it is the operator's. */
export const backtestRoutes: Route[] = [
  route({
    id: 'listBacktests',
    method: 'GET',
    path: '/backtests',
    summary: 'List what can be backtested, the candle files, and the latest backtests with their metrics alone.',
    reply: z.object({
      graphs: z.array(z.object({ name: z.string(), input: object, defaults: object.optional() })),
      candles: z.array(z.string()),
      backtests: z.array(job),
    }),
    async handle({ settings, caller }) {
      requireOperator(caller, 'see backtests')
      const backtests = listJobs(settings).map(({ report, ...rest }) => ({
        ...rest,
        report: report && { metrics: report.metrics },
      }))
      return { graphs: [], candles: [], ...(await settings.backtester?.offer()), backtests }
    },
  }),
  route({
    id: 'startBacktest',
    method: 'POST',
    path: '/backtests',
    summary: 'Start a backtest. It can never trade. One runs at a time.',
    body: request,
    reply: job,
    async handle({ settings, caller, body }) {
      requireOperator(caller, 'run a backtest')
      const { backtester } = settings
      const offered = await backtester?.offer()
      if (!backtester || !offered?.graphs.some((each) => each.name === body.graph))
        throw notOffered('graph', body.graph)
      const stray = body.candles.find((file) => !offered.candles.includes(file))
      if (stray !== undefined) throw notOffered('candle file', stray)
      return startJob(settings, backtester, body)
    },
  }),
  route({
    id: 'getBacktest',
    method: 'GET',
    path: '/backtests/{id}',
    summary: 'Read a backtest, with its report once it is done.',
    reply: job,
    handle({ settings, caller, param }) {
      requireOperator(caller, 'see backtests')
      return findJob(settings, param)
    },
  }),
  route({
    id: 'cancelBacktest',
    method: 'POST',
    path: '/backtests/{id}/cancel',
    summary: 'Stop a backtest.',
    reply: job,
    handle({ settings, caller, param }) {
      requireOperator(caller, 'stop a backtest')
      return cancelJob(settings, param)
    },
  }),
]
