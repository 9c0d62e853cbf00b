import { CapstanError, inertText, type Runtime } from '@capstan/core'
import { type Context, Hono } from 'hono'
import { cors } from 'hono/cors'
import { z } from 'zod'
import { receiveAlerts } from './hooks/receive-alerts.ts'
import { toUserOption } from './http/authenticate.ts'
import { createEventStreams, type EventSource } from './http/event-streams.ts'
import { createHealthCheck } from './http/health.ts'
import { createRateLimit } from './http/rate-limit.ts'
import { check, readJson } from './http/read-input.ts'
import { errorReply, json } from './http/reply.ts'
import { sameSite } from './http/same-site.ts'
import { toOpenApi } from './openapi/document.ts'
import { type HandlerOptions, type Settings, toSettings } from './options.ts'
import { routes } from './routes/index.ts'
import { name, type Route } from './routes/route.ts'

/** A fetch handler, as Next.js, Hono, Bun and Deno take one. */
type Handler = (request: Request) => Promise<Response>

/**
 * The HTTP API over a runtime. It drives only the runs that requests start or wake: run `runtime.work` beside it.
 *
 * @example
 * const handler = createHandler(runtime, { basePath: '/api', authenticate: bearerToken(process.env.TOKEN ?? '') })
 */
export function createHandler(runtime: Runtime, options: HandlerOptions): Handler {
  const app = createApp(runtime, toSettings(runtime, options))
  return async (request) => app.fetch(request)
}

const STRANGERS = Symbol('requests with no caller')
const nothing = z.strictObject({})

/** The router behind `createHandler`. What is added to it later sits behind the same checks of host and origin. */
export function createApp(runtime: Runtime, settings: Settings): Hono {
  const { basePath, origins } = settings
  const count = createRateLimit(settings.maxRequestsPerMinute)
  const streamTo = createEventStreams(settings)
  const checkHealth = createHealthCheck(runtime, settings.onError)
  const receiveAlert = receiveAlerts(runtime, settings)
  let document: object | undefined

  async function identify(request: Request): Promise<string | undefined> {
    const caller = toUserOption(await settings.authenticate(request))
    // Strangers share one count, so that they cannot use up a user's.
    count(caller ? caller.user : STRANGERS)
    if (caller) return caller.user
    throw new CapstanError('UNAUTHENTICATED', 'The request has no valid credentials.', {
      hint: 'Send `Authorization: Bearer <token>`.',
    })
  }

  async function answer(route: Route, c: Context): Promise<Response> {
    const caller = await identify(c.req.raw)
    const { user: named, ...query } = c.req.query()
    const user = actingFor(caller, named)
    const [param] = Object.values(c.req.param())
    const sent = route.method === 'POST' ? await readJson(c.req.raw, settings.maxBodyBytes) : {}
    const input = {
      param: param === undefined ? '' : check(name, param, 'path'),
      query: check(route.query ?? nothing, query, 'query'),
      headers: route.headers && check(route.headers, c.req.header(), 'header'),
      body: check(route.body ?? nothing, sent, 'body'),
    }
    refuseIfStopping(settings.signal)
    const openStream = (source: EventSource): Response => streamTo(c, caller, source)
    const reply = await route.handle({ runtime, settings, openStream, caller, user, ...input })
    return reply instanceof Response ? reply : json(reply)
  }

  const app = new Hono()
  // Hooks come before the check of the host, so a tunnel or proxy can reach them and nothing else.
  app.all(`${basePath}/hooks/*`, (c) => {
    refuseIfStopping(settings.signal)
    return receiveAlert(c)
  })
  app.use(sameSite(settings))
  if (origins.length > 0) app.use(cors({ origin: [...origins], credentials: true, exposeHeaders: ['retry-after'] }))
  app.get(`${basePath}/health`, () => {
    refuseIfStopping(settings.signal)
    return checkHealth()
  })
  app.get(`${basePath}/openapi.json`, () => {
    document ??= toOpenApi(routes, basePath)
    return json(document)
  })
  for (const [path, group] of Map.groupBy(routes, (route) => basePath + route.path.replace(/\{(\w+)\}/, ':$1'))) {
    for (const route of group) app.on(route.method, path, (c) => answer(route, c))
    const allow = group.map((route) => route.method).join(', ')
    app.all(path, () =>
      json({ error: { code: 'METHOD_NOT_ALLOWED', message: `This path takes only ${allow}.` } }, 405, { allow }),
    )
  }
  app.notFound((c) => {
    const message = `There is no route ${inertText(c.req.path)}. See ${basePath}/openapi.json for those there are.`
    return json({ error: { code: 'ROUTE_NOT_FOUND', message } }, 404)
  })
  app.onError((error) => errorReply(error, settings.onError))
  return app
}

/** The operator may name any user with `?user=`. A user may name no other. */
function actingFor(caller: string | undefined, named: string | undefined): string | undefined {
  if (named === undefined || named === caller) return caller
  if (caller === undefined) return check(name, named, 'query.user')
  throw new CapstanError('FOREIGN_USER', 'Only the operator may act for another user.', { hint: 'Leave `user` out.' })
}

function refuseIfStopping(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return
  throw new CapstanError('SHUTTING_DOWN', 'The server is stopping.', { hint: 'Try again shortly.', retryAfterMs: 1000 })
}
