import { createHash } from 'node:crypto'
import { CapstanError, checkOptions, fetchJson, registerSecret } from '@capstan/core'
import { z } from 'zod'
import { missingKey } from '../missing-key.ts'
import { toLabel } from '../reply-fields.ts'

/** GoPlus works with no key, at a lower rate limit. */
export interface GoPlusOptions {
  /** With `appSecret`, it raises the rate limit. */
  appKey?: string
  /** The secret of `appKey`. */
  appSecret?: string
  /** Default `https://api.gopluslabs.io`. */
  baseUrl?: string
}

/** A reply's `result`, and whether GoPlus is still gathering it. */
export interface GoPlusResult {
  result: Record<string, unknown>
  partial: boolean
}

/** Reads one path of the GoPlus API. */
export type GoPlus = (path: string, signal: AbortSignal) => Promise<GoPlusResult>

const AUTH_CODES = [4010, 4011, 4012, 4022, 4023]
const RENEW_EARLY_MS = 60_000

/** A client that trades its key for an access token on first use, and again when that ends or is refused. */
export function createGoPlus(options: GoPlusOptions = {}): GoPlus {
  checkOptions(options, ['appKey', 'appSecret', 'baseUrl'], { of: 'goplus' })
  const { appKey, appSecret, baseUrl = 'https://api.gopluslabs.io' } = options
  registerSecret(appKey)
  registerSecret(appSecret)
  const reply = z.object({
    code: z.number(),
    message: z.string().nullish(),
    result: z.record(z.string(), z.unknown()).nullish(),
  })
  let session: { token: string; until: number } | undefined

  async function request(
    path: string,
    init: { signal: AbortSignal; body?: unknown; headers?: Record<string, string> },
  ) {
    const { code, message, result } = await fetchJson(new URL(`/api/v1/${path}`, baseUrl), {
      service: 'GoPlus',
      reply,
      ...init,
    })
    if (code === 1 || code === 2) return { result: result ?? {}, partial: code === 2 }
    const text = `GoPlus answered with code ${code} (${toLabel(message, 200) ?? 'no message'}).`
    if (AUTH_CODES.includes(code))
      throw new CapstanError('SERVICE_AUTH', text, { hint: 'Check goplus.appKey and goplus.appSecret.' })
    if (code === 4029)
      throw new CapstanError('RATE_LIMITED', text, { retryable: true, hint: 'Wait, or configure a GoPlus key.' })
    if (code === 5000) throw new CapstanError('SERVICE_ERROR', text, { retryable: true })
    throw new CapstanError('SERVICE_REFUSED', text, { hint: 'Check the address and the chain.' })
  }

  async function signIn(signal: AbortSignal) {
    if (!appKey || !appSecret) throw missingKey('GoPlus', 'both goplus.appKey and goplus.appSecret, or neither,')
    const time = Math.floor(Date.now() / 1000)
    const sign = createHash('sha1').update(`${appKey}${time}${appSecret}`).digest('hex')
    const { result } = await request('token', { body: { app_key: appKey, time, sign }, signal })
    if (typeof result.access_token !== 'string')
      throw new CapstanError('SERVICE_BAD_REPLY', 'GoPlus gave no access token.')
    const token = result.access_token.replace(/^Bearer /, '')
    registerSecret(token)
    return { token, until: Date.now() + Number(result.expires_in) * 1000 - RENEW_EARLY_MS }
  }

  return async function get(path, signal) {
    if (!appKey && !appSecret) return request(path, { signal })
    const kept = session && Date.now() < session.until ? session : undefined
    session = kept ?? (await signIn(signal))
    try {
      return await request(path, { signal, headers: { authorization: `Bearer ${session.token}` } })
    } catch (error) {
      if (!(error instanceof CapstanError && error.code === 'SERVICE_AUTH')) throw error
      session = undefined
      if (!kept) throw error
      return get(path, signal)
    }
  }
}
