import { z } from 'zod'
import { API_HEADERS } from '../http/reply.ts'
import * as shape from '../openapi/shapes.ts'
import { findGraph } from './graphs.ts'
import { afterForLast } from './last-events.ts'
import { fromCursor, next, paging, toCursor } from './page.ts'
import { idempotency, name, type Route, route, wait } from './route.ts'
import { searchRuns } from './search-runs.ts'

const place = z.object({ createdAt: z.iso.datetime(), id: z.string(), user: z.string().optional() })
const seq = z.coerce.number().int().min(0).optional()

/** Starting, reading, following and stopping runs. */
export const runRoutes: Route[] = [
  route({
    id: 'startRun',
    method: 'POST',
    path: '/runs',
    summary: 'Start a run. It goes on if the client goes away.',
    headers: idempotency,
    body: z.strictObject({
      graph: name,
      input: z.unknown().default({}).describe('Text or an object for an agent; the state fields for a graph.'),
      thread: name.optional(),
      wait,
    }),
    reply: shape.run,
    handle({ runtime, user, headers, body }) {
      const graph = findGraph(runtime, body.graph).name
      const options = { id: headers['idempotency-key'], thread: body.thread, user }
      return body.wait ? runtime.run(graph, body.input, options) : runtime.start(graph, body.input, options)
    },
  }),
  route({
    id: 'listRuns',
    method: 'GET',
    path: '/runs',
    summary: 'List or search runs, newest first. A page of a search may be short, or empty, and still have a `next`.',
    query: z.strictObject({
      q: z.string().max(200).optional().describe('Words of its id, graph, schedule, input, error or actions.'),
      status: shape.runStatus.optional(),
      outcome: z
        .enum(['done', 'failed'])
        .optional()
        .describe('As `status`, but a call that did not go through has failed.'),
      graph: name.optional(),
      thread: name.optional(),
      ...paging,
      limit: paging.limit.unwrap().default(50),
    }),
    reply: z.object({ runs: z.array(shape.run), next }),
    async handle({ runtime, user, query: { cursor, q, ...filter } }) {
      const after = cursor === undefined ? undefined : fromCursor(cursor, place)
      const { runs, last } = await searchRuns(runtime, { ...filter, after, user }, q)
      return { runs, next: last && toCursor(place.parse(last)) }
    },
  }),
  route({
    id: 'getRun',
    method: 'GET',
    path: '/runs/{id}',
    summary: 'Read a run as it stands.',
    reply: shape.run,
    handle: ({ runtime, user, param }) => runtime.get(param, { user }),
  }),
  route({
    id: 'followRun',
    method: 'GET',
    path: '/runs/{id}/events',
    summary: "Stream a run's events until it ends. 204 says that it has ended and there are no more.",
    headers: z.object({ 'last-event-id': seq.describe('Goes on after this event. It overrides `after`.') }),
    query: z.strictObject({
      after: seq.describe('The `seq` of the last event that you have.'),
      last: z.coerce.number().int().min(1).optional().describe('With no `after`: only this many of the stored events.'),
      follow: z.enum(['true', 'false']).default('true').describe('`false` gives only what is stored now.'),
    }),
    reply: shape.event,
    replyType: 'text/event-stream',
    async handle({ runtime, user, param, query, headers, openStream }) {
      const run = await runtime.get(param, { user })
      const options = { user: user ?? run.user, after: headers['last-event-id'] ?? query.after }
      if (query.last) options.after ??= await afterForLast(runtime, run.id, { user: options.user, count: query.last })
      const ended = run.status !== 'running' && run.status !== 'waiting'
      // 204 is the only thing that stops an EventSource from reconnecting for ever.
      if (ended && options.after && (await isEmpty(runtime.events(run.id, { ...options, follow: false })))) {
        return new Response(null, { status: 204, headers: API_HEADERS })
      }
      const follow = query.follow === 'true' && !ended
      return openStream((signal) => runtime.events(run.id, { ...options, follow, signal }))
    },
  }),
  route({
    id: 'cancelRun',
    method: 'POST',
    path: '/runs/{id}/cancel',
    summary: 'Cancel a run. An action in flight is settled first.',
    reply: shape.run,
    handle: ({ runtime, user, param }) => runtime.cancel(param, { user }),
  }),
  route({
    id: 'forkRun',
    method: 'POST',
    path: '/runs/{id}/fork',
    summary: "Start a new run from before a node's last visit. Each of its actions asks a person.",
    headers: idempotency,
    body: z.strictObject({
      at: z.string().min(1).max(2000).describe("The node, or the path of a child's node."),
      state: z.record(z.string(), z.unknown()).optional(),
      wait,
    }),
    reply: shape.run,
    handle: ({ runtime, user, param, headers, body }) =>
      runtime.fork(param, { ...body, id: headers['idempotency-key'], user }),
  }),
  route({
    id: 'exportRun',
    method: 'GET',
    path: '/runs/{id}/export',
    summary: "Read a run's events without secrets, for a replay.",
    reply: z.object({ format: z.literal(1), id: name, graph: name, version: z.string(), events: z.array(z.unknown()) }),
    handle: ({ runtime, user, param }) => runtime.export(param, { user }),
  }),
  route({
    id: 'resumeRun',
    method: 'POST',
    path: '/runs/{id}/resume',
    summary: 'Drive a run that was cut off, until it ends or waits.',
    reply: shape.run,
    handle: ({ runtime, user, param }) => runtime.resume(param, { user }),
  }),
]

async function isEmpty(events: AsyncIterable<unknown>): Promise<boolean> {
  for await (const _ of events) return false
  return true
}
