import { createHash, timingSafeEqual } from 'node:crypto'
import { CapstanError, type Runtime, toJsonSchema } from '@capstan/core'
import type { Context } from 'hono'
import { createRateLimit } from '../http/rate-limit.ts'
import { errorReply, json } from '../http/reply.ts'
import type { Settings } from '../options.ts'
import type { Hook } from './hook.ts'
import { type Alert, readAlert } from './read-alert.ts'

const MAX_AGE_MS = 60_000
const REPORT_EVERY_MS = 60_000

/** Answers everything under `/hooks`. An alert is stored before the reply, and acted on after it. */
export function receiveAlerts(runtime: Runtime, settings: Settings): (c: Context) => Promise<Response> {
  const hooks = new Map(Object.entries(settings.hooks ?? {}))
  const count = createRateLimit(settings.maxRequestsPerMinute)
  const reportedAt = new Map<string, number>()

  /** Senders such as TradingView do not show the reply, so the owner is told too. A flood is one line a minute. */
  function report(topic: string, problem: string, hint?: string): void {
    const now = Date.now()
    if (now - (reportedAt.get(topic) ?? 0) < REPORT_EVERY_MS) return
    if (reportedAt.size > 1000) reportedAt.clear()
    reportedAt.set(topic, now)
    settings.onError(new CapstanError('ALERT_REFUSED', problem, { hint }))
  }

  return async ({ req }) => {
    const [name = '', inPath] = req.path.slice(`${settings.basePath}/hooks/`.length).split('/')
    const secret = inPath || /^Bearer +(\S+)$/i.exec(req.header('authorization') ?? '')?.[1] || ''
    const hook = hooks.get(name)
    const isRight = timingSafeEqual(sha256(secret), sha256(hook?.secret ?? ''))
    if (!hook || !isRight) {
      // An unknown name is not logged: it may be a secret in the wrong place.
      const problem = hook ? `An alert for the hook "${name}" had a wrong secret.` : 'An alert named no known hook.'
      report(problem, problem, 'Its address must end in /hooks/NAME/SECRET.')
      throw new CapstanError('UNAUTHENTICATED', 'There is no hook with this name and secret.')
    }
    if (req.method !== 'POST') {
      return json({ error: { code: 'METHOD_NOT_ALLOWED', message: 'A hook takes only POST.' } }, 405, { allow: 'POST' })
    }
    try {
      count(name)
      const alert = await readAlert(req.raw, settings.maxBodyBytes)
      return json({ id: await deliver(runtime, name, hook, alert) })
    } catch (error) {
      const reply = errorReply(error, settings.onError)
      if (error instanceof CapstanError && reply.status < 500) {
        const problem = `The hook "${name}" refused an alert: ${error.message}`
        report(reply.status === 429 ? name : problem, problem)
      }
      return reply
    }
  }
}

/** Gives the id of the run or the message, by which the runtime knows a repeat. */
async function deliver(runtime: Runtime, name: string, hook: Hook, { digest, sentAt, body }: Alert): Promise<string> {
  const id = `alert-${name}-${digest}`
  const staleAt = Math.min(sentAt ?? Infinity, Date.now()) + (hook.maxAgeMs ?? MAX_AGE_MS)
  const options = { id, staleAt, user: hook.user }
  const { time: _, ...data } = body
  if ('run' in hook && hook.run) await runtime.send(hook.run, hook.message, data, { ...options, wait: false })
  else if ('graph' in hook) await runtime.start(hook.graph, takesTime(runtime, hook.graph) ? body : data, options)
  return id
}

function takesTime({ graphs }: Runtime, name: string): boolean {
  const graph = graphs.findLast((each) => each.name === name)
  return graph !== undefined && Object.hasOwn(toJsonSchema(graph.input).properties ?? {}, 'time')
}

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
