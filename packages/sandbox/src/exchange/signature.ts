import { createHmac } from 'node:crypto'
import { integer, malformed, type Params } from './params.ts'
import { Refusal } from './refusal.ts'

/** The one account's key. It guards nothing of value, and is the same in every process. */
export const CREDENTIALS = { apiKey: 'capstan-sandbox-api-key', secret: 'capstan-sandbox-api-secret' }

/** Refuses a request that is not signed with the account's key, or that arrives after its own `recvWindow`. */
export function checkSignature(request: { apiKey: unknown; payload: string; params: Params }, now: number): void {
  const { apiKey, payload, params } = request
  if (apiKey !== CREDENTIALS.apiKey) throw new Refusal(-2014, 'API-key format invalid.', 401)
  const signed = payload.replace(/&signature=\w*$/, '')
  if (params.signature !== createHmac('sha256', CREDENTIALS.secret).update(signed).digest('hex')) {
    throw new Refusal(-1022, 'Signature for this request is not valid.')
  }
  const timestamp = integer(params, 'timestamp')
  if (timestamp === undefined) throw malformed('timestamp')
  if (timestamp > now + 1000 || now - timestamp > (integer(params, 'recvWindow') ?? 5000)) {
    throw new Refusal(-1021, 'Timestamp for this request is outside of the recvWindow.')
  }
}
