import type { Runtime } from '@capstan/core'
import { z } from 'zod'
import type { EventSource } from '../http/event-streams.ts'
import { mode } from '../openapi/shapes.ts'
import type { Settings } from '../options.ts'

/** What a route is given. Every call to the runtime must pass `user`: that is what keeps users apart. */
export interface RouteContext<Query, Headers, Body> {
  runtime: Runtime
  settings: Settings
  openStream(source: EventSource): Response
  /** Who was authenticated. Undefined is the operator. */
  caller: string | undefined
  /** Whose runs the request is about: the caller's, or those of the user that the operator named. */
  user: string | undefined
  /** The path's one parameter, decoded. */
  param: string
  query: Query
  headers: Headers
  body: Body
}

/** One operation. The router, the checks on its input and the OpenAPI document are all made from this. */
export interface Route<Query = unknown, Headers = unknown, Body = unknown> {
  id: string
  method: 'GET' | 'POST' | 'DELETE'
  /** As OpenAPI writes it: `/runs/{id}`. */
  path: string
  summary: string
  query?: z.ZodType<Query>
  headers?: z.ZodType<Headers>
  body?: z.ZodType<Body>
  reply: z.ZodType
  /** Default: JSON. Of a stream, `reply` describes each event. */
  replyType?: 'text/event-stream' | 'text/plain'
  /** Returns the JSON to send, or a whole response. */
  handle(context: RouteContext<Query, Headers, Body>): unknown
}

/** Infers the types that a route's `handle` is given from its schemas. */
export function route<Query, Headers, Body>(definition: Route<Query, Headers, Body>): Route {
  return definition
}

/** An id or a name that a client chooses. */
export const name = z
  .string()
  .min(1)
  .max(200)
  .refine((text) => !/[\p{Cc}\p{Cs}]|^\.\.?$/u.test(text), 'must hold no control character, and not be "." or ".."')

/** The header that makes a request safe to repeat. */
export const idempotency = z.object({
  'idempotency-key': name
    .optional()
    .describe("Becomes the run's id. A repeat returns the first run and starts nothing."),
})

/** Whether a reply waits for the run. */
export const wait = z.boolean().default(false).describe('Reply when the run ends or waits, instead of at once.')

/** The mode that a request is about. */
export const modeOrDefault = mode.optional().describe("Default: the server's mode, or else `live`.")

/** Who responded is the authenticated caller, and never something that the client says. */
export const by = (caller: string | undefined): string => caller ?? 'operator'
