import type { LedgerEntry } from '@capstan/core'
import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { findGraph } from './graphs.ts'
import { lastDayOf } from './last-day.ts'
import { pageOf, paging, sortable } from './page.ts'
import { modeOrDefault, type Route, route } from './route.ts'

const newestFirst = ({ startedAt, key }: LedgerEntry): string =>
  `${sortable(Number.MAX_SAFE_INTEGER - startedAt)} ${key}`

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
    query: z.strictObject({
      mode: modeOrDefault,
      status: shape.entryStatus.optional().describe('`open` gives the orders that rest.'),
      ...paging,
    }),
    reply: shape.spending,
    async handle({ runtime, settings, user, query }) {
      const spending = await runtime.spending({ user, mode: query.mode ?? settings.mode ?? 'live' })
      const entries = spending.entries.filter(({ status }) => status === (query.status ?? status))
      const { items, next } = pageOf(entries, query, newestFirst)
      return { ...spending, lastDay: lastDayOf(spending.entries), entries: items, next }
    },
  }),
]
