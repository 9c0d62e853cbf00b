import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { requireOperator, requireOwnFreeze } from './operator-only.ts'
import { modeOrDefault, name, type Route, route } from './route.ts'

const everyMode = shape.mode.optional().describe('Default: every mode.')

/** What is held, and the stop to all new risk. */
export const riskRoutes: Route[] = [
  route({
    id: 'listPositions',
    method: 'GET',
    path: '/positions',
    summary: "List what your trades have bought, closed positions included, at today's prices.",
    query: z.strictObject({ mode: modeOrDefault }),
    reply: z.object({ mode: shape.mode, positions: z.array(shape.position) }),
    async handle({ runtime, settings, user, query }) {
      const mode = query.mode ?? settings.mode ?? 'live'
      return { mode, positions: await runtime.positions({ user, mode }) }
    },
  }),
  route({
    id: 'adoptPosition',
    method: 'POST',
    path: '/positions/adopt',
    summary: 'Set a position to coins that the account already holds. In live mode only the operator may.',
    body: z.strictObject({
      mode: modeOrDefault,
      venue: name,
      account: name.optional(),
      asset: name.describe("A name, or a token's address."),
      amount: shape.decimal.describe('The whole position. "0" writes it off.'),
      averageCostUsd: shape.decimal.optional(),
    }),
    reply: shape.position,
    handle({ runtime, settings, caller, user, body }) {
      const mode = body.mode ?? settings.mode ?? 'live'
      // A position can be sold past every cap, and the account may not be this user's alone.
      if (mode === 'live') requireOperator(caller, 'adopt a live position')
      return runtime.adopt({ ...body, mode, user })
    },
  }),
  route({
    id: 'listFreezes',
    method: 'GET',
    path: '/freezes',
    summary: 'List the freezes that hold.',
    reply: z.object({ freezes: z.array(shape.freeze) }),
    handle: async ({ runtime, user }) => ({ freezes: await runtime.freezes({ user }) }),
  }),
  route({
    id: 'freeze',
    method: 'POST',
    path: '/freeze',
    summary: "Deny all but exits and cancels, and cancel resting entries. The operator's freeze holds for everyone.",
    body: z.strictObject({ reason: z.string().max(500).optional(), mode: everyMode }),
    reply: z.object({
      cancelled: z.array(z.string()),
      resting: z.array(z.string()).describe('Entries that could not be cancelled, and may still fill.'),
    }),
    handle: ({ runtime, user, body }) => runtime.freeze({ ...body, user }),
  }),
  route({
    id: 'unfreeze',
    method: 'POST',
    path: '/unfreeze',
    summary: 'Lift your freeze, and reset the peak of the drawdown. On a shared live account only the operator may.',
    body: z.strictObject({ mode: everyMode }),
    reply: z.object({ freezes: z.array(shape.freeze) }),
    async handle({ runtime, caller, user, body }) {
      if ((body.mode ?? 'live') === 'live') await requireOwnFreeze(runtime, caller)
      await runtime.unfreeze({ ...body, user })
      return { freezes: await runtime.freezes({ user }) }
    },
  }),
]
