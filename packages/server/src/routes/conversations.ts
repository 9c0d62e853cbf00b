import type { Run, Runtime } from '@capstan/core'
import { z } from 'zod'
import { next, pageOf, paging, sortable } from './page.ts'
import { type Route, route } from './route.ts'

const MAX_TITLE_CHARS = 80

interface Whose {
  graph: string | undefined
  thread: string
  user: string | undefined
}

async function runsOf(runtime: Runtime, whose: Whose, limit?: number): Promise<Run[]> {
  const runs = await runtime.list({ ...whose, limit })
  const own = runs.filter((run) => run.user === whose.user)
  // The operator's listing has every user's runs, and a user may have a thread of the same name.
  return own.length === 0 && runs.length === limit ? runsOf(runtime, whose) : own
}

function titleOf(run: Run | undefined): string {
  const { input } = run ?? {}
  const question = typeof input === 'string' ? input : (input as { question?: unknown } | undefined)?.question
  return `${question ?? ''}`.replace(/\s+/g, ' ').slice(0, MAX_TITLE_CHARS).toWellFormed()
}

/** The threads of the chat. */
export const conversationRoutes: Route[] = [
  route({
    id: 'listConversations',
    method: 'GET',
    path: '/conversations',
    summary: "List your threads of the server's chat, the last used first, each titled by its first question.",
    query: z.strictObject({ ...paging, limit: paging.limit.unwrap().default(30) }),
    reply: z.object({
      conversations: z.array(z.object({ thread: z.string(), title: z.string(), lastAt: z.iso.datetime() })),
      next,
    }),
    async handle({ runtime, settings: { chat: graph }, user, query }) {
      const used: { thread: string; lastAt: string }[] = []
      for (const thread of graph === undefined ? [] : await runtime.threads({ user })) {
        const [last] = await runsOf(runtime, { graph, thread, user }, 1)
        if (last) used.push({ thread, lastAt: last.createdAt })
      }
      const { items, next } = pageOf(
        used,
        query,
        ({ thread, lastAt }) => `${sortable(Number.MAX_SAFE_INTEGER - Date.parse(lastAt))} ${thread}`,
      )
      const titled = items.map(async ({ thread, lastAt }) => {
        const runs = await runsOf(runtime, { graph, thread, user })
        return { thread, title: titleOf(runs.at(-1)), lastAt }
      })
      return { conversations: await Promise.all(titled), next }
    },
  }),
]
