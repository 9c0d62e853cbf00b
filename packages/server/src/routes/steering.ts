import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { by, idempotency, name, type Route, route, wait } from './route.ts'

/** Changing the course of a run that has begun. */
export const steeringRoutes: Route[] = [
  route({
    id: 'retryRun',
    method: 'POST',
    path: '/runs/{id}/retry',
    summary: 'Carry a `retryable` run on at the node that failed. Nothing that was sent is sent again.',
    body: z.strictObject({ wait }),
    reply: shape.run,
    handle: ({ runtime, caller, user, param, body }) => runtime.retry(param, { ...body, user, by: by(caller) }),
  }),
  route({
    id: 'updateRun',
    method: 'POST',
    path: '/runs/{id}/update',
    summary: "Merge an update into a run's state. The next node sees it.",
    body: z.strictObject({ state: z.record(z.string(), z.unknown()) }),
    reply: shape.run,
    handle: ({ runtime, caller, user, param, body }) => runtime.update(param, body.state, { user, by: by(caller) }),
  }),
  route({
    id: 'sendMessage',
    method: 'POST',
    path: '/runs/{id}/send',
    summary: 'Leave a message for `ctx.receive`. It is kept until the run receives it.',
    headers: z.object({
      'idempotency-key': idempotency.shape['idempotency-key'].describe('A second message with this key does nothing.'),
    }),
    body: z.strictObject({ name, data: z.unknown().optional(), wait }),
    reply: shape.run,
    handle: ({ runtime, user, param, headers, body }) =>
      runtime.send(param, body.name, body.data, { id: headers['idempotency-key'], wait: body.wait, user }),
  }),
]
