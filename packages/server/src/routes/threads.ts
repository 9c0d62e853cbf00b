import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { byIndex, next, pageOf, paging } from './page.ts'
import { type Route, route } from './route.ts'

/** Conversations. */
export const threadRoutes: Route[] = [
  route({
    id: 'listThreads',
    method: 'GET',
    path: '/threads',
    summary: 'List the names of your threads.',
    query: z.strictObject(paging),
    reply: z.object({ threads: z.array(z.string()), next }),
    async handle({ runtime, user, query }) {
      const { items, next } = pageOf(await runtime.threads({ user }), query, (name) => name)
      return { threads: items, next }
    },
  }),
  route({
    id: 'getThread',
    method: 'GET',
    path: '/threads/{name}',
    summary: "Read a thread's conversation. One that was never used is empty.",
    query: z.strictObject(paging),
    reply: z.object({ messages: z.array(shape.message), next }),
    async handle({ runtime, user, param, query }) {
      const { items, next } = pageOf(await runtime.history(param, { user }), query, byIndex)
      return { messages: items.map((message) => ({ ...message, opaque: undefined })), next }
    },
  }),
  route({
    id: 'deleteThread',
    method: 'DELETE',
    path: '/threads/{name}',
    summary: "Forget a thread's history. Its runs stay.",
    reply: z.object({ deleted: z.string() }),
    async handle({ runtime, user, param }) {
      await runtime.deleteThread(param, { user })
      return { deleted: param }
    },
  }),
]
