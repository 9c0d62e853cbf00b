import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { type Route, route } from './route.ts'

/** Conversations. */
export const threadRoutes: Route[] = [
  route({
    id: 'listThreads',
    method: 'GET',
    path: '/threads',
    summary: 'List the names of your threads.',
    reply: z.object({ threads: z.array(z.string()) }),
    handle: async ({ runtime, user }) => ({ threads: await runtime.threads({ user }) }),
  }),
  route({
    id: 'getThread',
    method: 'GET',
    path: '/threads/{name}',
    summary: "Read a thread's conversation. One that was never used is empty.",
    reply: z.object({ messages: z.array(shape.message) }),
    async handle({ runtime, user, param }) {
      const messages = await runtime.history(param, { user })
      return { messages: messages.map((message) => ({ ...message, opaque: undefined })) }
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
