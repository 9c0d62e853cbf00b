import { z } from 'zod'
import { toPrometheus } from '../http/prometheus.ts'
import { API_HEADERS } from '../http/reply.ts'
import * as shape from '../openapi/shapes.ts'
import { paging } from './page.ts'
import { type Route, route } from './route.ts'

const MAX_LISTED = 50
const PROMETHEUS = 'text/plain; version=0.0.4; charset=utf-8'

/** Whether all is well, what comes next, and what has happened. */
export const statusRoutes: Route[] = [
  route({
    id: 'getStatus',
    method: 'GET',
    path: '/status',
    summary: 'Read live workers, stuck runs, open requests, schedules, freezes and recent notices.',
    reply: shape.status,
    async handle({ runtime, caller, user }) {
      const [status, freezes] = await Promise.all([runtime.status({ user }), runtime.freezes({ user })])
      const { workers, stuck, requests, elsewhere } = status
      const isOperator = caller === undefined
      return {
        ...status,
        workers: isOperator ? workers : workers.map(({ startedAt, modes }) => ({ startedAt, modes })),
        stuck: stuck.slice(0, MAX_LISTED),
        stuckCount: stuck.length,
        requests: requests.slice(0, MAX_LISTED),
        requestCount: requests.length,
        elsewhere: isOperator ? elsewhere.map(({ project, runIds }) => ({ project, runs: runIds.length })) : [],
        freezes,
      }
    },
  }),
  route({
    id: 'listSchedules',
    method: 'GET',
    path: '/schedules',
    summary: 'List the schedules, with their last and next firings.',
    reply: z.object({ schedules: z.array(shape.schedule) }),
    handle: async ({ runtime, user }) => ({ schedules: await runtime.schedules({ user }) }),
  }),
  route({
    id: 'listNotices',
    method: 'GET',
    path: '/notices',
    summary: 'List notices, oldest first.',
    query: z.strictObject({
      after: z.coerce.number().int().min(0).optional().describe('The last `seq` that you have. Default: the latest.'),
      limit: paging.limit.unwrap().default(50),
    }),
    reply: z.object({ notices: z.array(shape.notice) }),
    handle: async ({ runtime, user, query }) => ({ notices: await runtime.notices({ ...query, user }) }),
  }),
  route({
    id: 'getMetrics',
    method: 'GET',
    path: '/metrics',
    summary: "Read the status in Prometheus's text format. It asks no exchange or chain.",
    reply: z.string(),
    replyType: 'text/plain',
    async handle({ runtime, user }) {
      const [status, freezes] = await Promise.all([runtime.status({ user }), runtime.freezes({ user })])
      const text = toPrometheus(status, freezes, await runtime.health())
      return new Response(text, { headers: { ...API_HEADERS, 'content-type': PROMETHEUS } })
    },
  }),
]
