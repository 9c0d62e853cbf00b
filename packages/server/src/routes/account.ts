import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { findGraph } from './graphs.ts'
import { type Route, route } from './route.ts'

/** Who the caller is, and what they have spent. */
export const accountRoutes: Route[] = [
  route({
    id: 'getSession',
    method: 'GET',
    path: '/session',
    summary: "Read who you are, the server's mode and time, and which graph to chat with.",
    reply: shape.session,
    handle({ runtime, settings: { mode, chat, suggestions = [] }, user }) {
      const kind = chat === undefined ? undefined : findGraph(runtime, chat).kind
      return { user, mode, time: new Date().toISOString(), chat: kind && { graph: chat, kind, suggestions } }
    },
  }),
  route({
    id: 'getSpending',
    method: 'GET',
    path: '/spending',
    summary: 'Read your limits, how much of each is used, and the actions in your ledger, newest first.',
    query: z.strictObject({ mode: shape.mode.optional().describe("Default: the server's mode, or else `live`.") }),
    reply: shape.spending,
    handle: ({ runtime, settings, user, query }) =>
      runtime.spending({ user, mode: query.mode ?? settings.mode ?? 'live' }),
  }),
]
