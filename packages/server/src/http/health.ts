import { CapstanError, type Runtime } from '@capstan/core'
import { json } from './reply.ts'

/** The reply to `/health`. Anyone may ask, so what the store said goes to `onError`, once for each outage. */
export function createHealthCheck(runtime: Runtime, onError: (error: unknown) => void): () => Promise<Response> {
  let wasFailing = false
  return async () => {
    const { ok, store, worker, error } = await runtime.health()
    if (error && !wasFailing) onError(new CapstanError(error.code, error.message))
    wasFailing = error !== undefined
    return json({ status: ok ? 'ok' : 'failing', store, worker }, ok ? 200 : 503)
  }
}
