import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { requireOwnAccount } from './operator-only.ts'
import { next, pageOf, paging } from './page.ts'
import { by, name, type Route, route, wait } from './route.ts'

const reason = z.string().max(2000).optional()
const spent = z.array(shape.spend).max(100).optional().describe('Default: the worst case that was reserved.')
const settlement = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('done'), output: z.unknown().optional(), spent }),
  z.strictObject({ status: z.literal('failed'), reason, spent }),
  z.strictObject({ status: z.literal('not-done'), reason }),
])

/** What runs need from a person, and the ways to respond. */
export const requestRoutes: Route[] = [
  route({
    id: 'listRequests',
    method: 'GET',
    path: '/requests',
    summary: 'List open approvals, questions and unknown outcomes, oldest first.',
    query: z.strictObject({
      kind: z.enum(['approval', 'question', 'unknown-outcome']).optional(),
      runId: name.optional(),
      thread: name.optional(),
      ...paging,
    }),
    reply: z.object({ requests: z.array(shape.request), next }),
    async handle({ runtime, user, query }) {
      const { kind, runId, thread } = query
      const open = await runtime.requests({ kind, runId, thread, user })
      const { items, next } = pageOf(open, query, ({ createdAt, id }) => `${createdAt} ${id}`)
      return { requests: items, next }
    },
  }),
  route({
    id: 'approveRequest',
    method: 'POST',
    path: '/requests/{id}/approve',
    summary: 'Approve the plan as shown. A repeat does nothing.',
    body: z.strictObject({ wait }),
    reply: shape.run,
    async handle({ runtime, caller, user, param, body }) {
      await requireOwnAccount(runtime, caller, param)
      return runtime.approve(param, { ...body, user, by: by(caller) })
    },
  }),
  route({
    id: 'rejectRequest',
    method: 'POST',
    path: '/requests/{id}/reject',
    summary: 'Reject a plan. Nothing is sent.',
    body: z.strictObject({ reason, wait }),
    reply: shape.run,
    handle: ({ runtime, caller, user, param, body }) => runtime.reject(param, { ...body, user, by: by(caller) }),
  }),
  route({
    id: 'amendRequest',
    method: 'POST',
    path: '/requests/{id}/amend',
    summary: 'Withdraw an approval, then prepare, judge and ask anew. Arguments that do not fit leave it open.',
    body: z.strictObject({ args: z.record(z.string(), z.unknown()).describe('All of the new arguments.'), wait }),
    reply: shape.run,
    async handle({ runtime, caller, user, param, body }) {
      await requireOwnAccount(runtime, caller, param)
      return runtime.amend(param, body.args, { wait: body.wait, user, by: by(caller) })
    },
  }),
  route({
    id: 'answerRequest',
    method: 'POST',
    path: '/requests/{id}/answer',
    summary: 'Answer a question. A value that fails its schema leaves it open.',
    body: z.strictObject({ value: z.unknown().refine((value) => value !== undefined, 'is required'), wait }),
    reply: shape.run,
    handle: ({ runtime, caller, user, param, body }) =>
      runtime.answer(param, body.value, { wait: body.wait, user, by: by(caller) }),
  }),
  route({
    id: 'settleRequest',
    method: 'POST',
    path: '/requests/{id}/settle',
    summary: 'Record what became of an action whose outcome is unknown.',
    body: z.strictObject({ outcome: settlement, wait }),
    reply: shape.run,
    async handle({ runtime, caller, user, param, body }) {
      await requireOwnAccount(runtime, caller, param)
      return runtime.settle(param, body.outcome, { wait: body.wait, user, by: by(caller) })
    },
  }),
]
