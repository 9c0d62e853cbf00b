// Core's types as they look on the wire. They describe replies and are not enforced; a test holds real replies to them.
import { z } from 'zod'

const text = z.string()
const time = z.iso.datetime()
const anything = z.unknown().optional()
const object = z.record(z.string(), z.unknown())
/** An amount. */
export const decimal = z.string().regex(/^\d+(\.\d+)?$/, 'must be a plain decimal string, such as "12.5"')
const error = z.object({ code: text, message: text })

/** The body of every 4xx and 5xx reply. */
export const failure = z.object({ error })
/** Core's `Mode`. */
export const mode = z.enum(['live', 'paper', 'sandbox'])
/** Core's `RunStatus`. */
export const runStatus = z.enum(['running', 'waiting', 'done', 'failed', 'cancelled'])
/** Core's `Spend`. */
export const spend = z.strictObject({ asset: text.min(1), amount: decimal, usd: decimal.optional() })

const scope = z.object({ venue: text.optional(), account: text, mode, personal: z.boolean().optional() })
const sent = { tool: text, summary: text, scope, spend: z.array(spend), recipient: text.optional() }
const note = text.optional().describe('The reasoning of the graph or the model. Nothing has checked it.')
const plan = z.object({
  ...sent,
  args: anything,
  plan: anything,
  note,
  receive: z.array(spend).optional(),
  receiveIsEstimate: z.boolean().optional(),
})
const asked = { id: text, runId: text, user: text.optional(), summary: text, createdAt: time }

/** Core's `RunRequest`. */
export const request = z.discriminatedUnion('kind', [
  z.object({
    ...sent,
    ...asked,
    kind: z.literal('approval'),
    args: anything,
    scope: scope.optional(),
    reason: text.optional(),
    note,
    actions: z.array(plan),
    expiresAt: time,
  }),
  z.object({ ...asked, kind: z.literal('question'), schema: object.optional() }),
  z.object({ ...sent, ...asked, kind: z.literal('unknown-outcome'), args: anything, key: text, reason: text }),
])

/** Core's `ActionRecord`. */
export const action = plan.extend({
  key: text,
  status: z.enum(['waiting', 'sending', 'unknown', 'done', 'failed', 'not-done', 'denied']),
  time,
  approvedBy: text.optional(),
  output: anything,
  error: error.optional(),
  spent: z.array(spend).optional(),
  received: z.array(spend).optional(),
  open: z.boolean().optional(),
})

/** Core's `Run`. */
export const run = z.object({
  id: text,
  graph: text,
  version: text,
  user: text.optional(),
  thread: text.optional(),
  project: text.optional(),
  mode: mode.optional(),
  schedule: text.optional(),
  fork: z.object({ of: text, at: text }).optional(),
  status: runStatus,
  input: anything,
  output: anything.describe('When `done`.'),
  error: error.optional().describe('When `failed`.'),
  state: object.optional().describe("A graph's present state."),
  stateOmits: z.array(text).optional().describe('The fields that `state` lacks, as this server lacks the graph.'),
  retrying: z.object({ node: text, attempt: z.int(), error }).optional(),
  retryable: z.boolean().optional(),
  hint: text.optional(),
  unread: z.int().optional().describe('Messages that it has not yet received.'),
  earlierActions: z.int().optional().describe('How many older actions `actions` leaves out.'),
  resumable: z.boolean().optional(),
  wakeAt: time.optional(),
  createdAt: time,
  updatedAt: time,
  requests: z.array(request),
  actions: z.array(action),
  usage: z.object({
    inputTokens: z.number(),
    outputTokens: z.number(),
    cachedInputTokens: z.number().optional(),
    usd: text.optional(),
  }),
})

/** What every `RunEvent` has. */
export const event = z.looseObject({
  type: text.describe('`noun.verb`, such as `node.started`. The other fields depend on it.'),
  seq: z.int(),
  runId: text,
  path: text,
  at: z.number().describe('Epoch milliseconds.'),
})

/** Core's `ToolResult`. */
export const toolResult = z.discriminatedUnion('status', [
  z.object({ status: z.literal('ok'), output: anything }),
  z.object({ status: z.literal('error'), error, output: anything }),
  z.object({ status: z.literal('denied'), code: text, reason: text }),
  z.object({ status: z.literal('waiting'), request }),
  z.object({ status: z.literal('unknown'), reason: text, request: request.optional() }),
])

/** Core's `Message`, without the provider's opaque parts. */
export const message = z.looseObject({ role: z.enum(['user', 'assistant', 'tool']), text })

/** Core's `Freeze`. */
export const freeze = z.object({
  reason: text,
  everyone: z.boolean(),
  user: text.optional(),
  modes: z.array(mode),
  time,
})

/** Where an action of the ledger stands. */
export const entryStatus = z.enum(['sending', 'unknown', 'open', 'done', 'failed', 'not-done'])

/** Core's `Spending`. */
export const spending = z.object({
  mode,
  budgets: z.array(
    z.object({ name: text, unit: text, limit: text, used: text.optional(), remaining: text.optional() }),
  ),
  entries: z.array(
    z.object({
      ...sent,
      key: text,
      runId: text,
      status: entryStatus,
      spent: z.array(spend).optional(),
      received: z.array(spend).optional(),
      reason: text.optional(),
      startedAt: z.number(),
      at: z.number(),
    }),
  ),
  lastDay: z.object({ spentUsd: decimal, reservedUsd: decimal, unpriced: z.boolean() }),
  frozen: freeze.optional(),
  next: text.optional(),
})

/** Core's `Position`. */
export const position = z.object({
  venue: text,
  account: text,
  asset: text,
  address: text.optional(),
  amount: decimal,
  averageCostUsd: decimal,
  realisedUsd: text,
  valueUsd: decimal.optional().describe('Absent where there is no price.'),
  unrealisedUsd: text.optional(),
  partial: text.optional().describe('Why the figures are incomplete. Show it.'),
})

/** Core's `ScheduleStatus`. */
export const schedule = z.object({
  name: text,
  graph: text,
  cron: text,
  timeZone: text,
  user: text.optional(),
  modes: z.array(mode),
  nextAt: time.optional(),
  last: z.object({ at: time, runId: text }).optional(),
  fired: z.int(),
  skipped: z.int(),
  held: text.optional().describe('Why it will not fire until a person acts.'),
})

/** What every `Notice` has. */
export const notice = z.looseObject({
  type: text.describe('`noun.verb`, such as `run.failed`. The other fields depend on it.'),
  id: text,
  seq: z.int(),
  summary: text,
  at: z.number().describe('Epoch milliseconds.'),
})

/** Core's `Status`, with the freezes, and with its long lists cut short. */
export const status = z.object({
  needsPerson: z.boolean(),
  sealed: text.optional().describe('Why nothing can be driven on this store.'),
  workers: z.array(z.looseObject({ startedAt: time, modes: z.array(mode) })),
  runs: z.object({ running: z.int(), waiting: z.int() }),
  stuck: z.array(z.object({ id: text, graph: text, user: text.optional(), cause: text, reason: text, since: time })),
  stuckCount: z.int().describe('`stuck` has the first 50.'),
  requests: z.array(request),
  requestCount: z.int().describe('`requests` has the first 50.'),
  elsewhere: z.array(z.object({ project: text, runs: z.int() })).describe("Other projects' unfinished runs."),
  schedules: z.array(schedule.extend({ overdue: z.boolean() })),
  freezes: z.array(freeze),
  notices: z.array(notice),
})

const graphKind = z.enum(['graph', 'agent'])

/** A graph, with its input as JSON Schema and its XState configuration. */
export const graph = z.object({
  name: text,
  version: text,
  kind: graphKind,
  description: text.optional(),
  input: object,
  defaults: object.describe('What each state field holds where the input leaves it out.'),
  machine: object,
})

/** A tool, with its arguments as JSON Schema. */
export const tool = z.object({
  name: text,
  description: text,
  kind: z.enum(['function', 'action', 'graph', 'wait']),
  readOnly: z.boolean(),
  inputSchema: object,
})

/** What a client needs to know before it draws anything. */
export const session = z.object({
  user: text.optional().describe('Absent for the operator.'),
  mode: mode.optional(),
  time,
  chat: z.object({ graph: text, kind: graphKind, suggestions: z.array(text) }).optional(),
})
