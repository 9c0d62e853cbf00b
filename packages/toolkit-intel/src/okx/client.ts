import { createHmac } from 'node:crypto'
import { CapstanError, checkOptions, fetchJson, registerSecret } from '@capstan/core'
import { z } from 'zod'
import { missingKey } from '../missing-key.ts'
import { toLabel } from '../reply-fields.ts'

/** A key from OKX's Web3 developer portal. It is not an exchange key. */
export interface OkxOptions {
  /** It needs `secret` and `passphrase` too. */
  apiKey?: string
  /** Signs each request. */
  secret?: string
  /** The one chosen when the key was made. */
  passphrase?: string
  /** Default `https://web3.okx.com`. */
  baseUrl?: string
}

/** Makes one signed request to the DEX market API, and returns its rows. */
export type Okx = <Row>(
  path: string,
  request: { body?: unknown; row: z.ZodType<Row>; signal: AbortSignal },
) => Promise<Row[]>

/** An OKX DEX client. */
export function createOkx(options: OkxOptions = {}): Okx {
  checkOptions(options, ['apiKey', 'secret', 'passphrase', 'baseUrl'], { of: 'okx' })
  const { apiKey, secret, passphrase, baseUrl = 'https://web3.okx.com' } = options
  for (const value of [apiKey, secret, passphrase]) registerSecret(value)
  return async (path, { body, row, signal }) => {
    if (!apiKey || !secret || !passphrase) throw missingKey('OKX DEX', 'okx.apiKey, okx.secret and okx.passphrase')
    const url = new URL(`/api/v6/dex/market/${path}`, baseUrl)
    const time = new Date().toISOString()
    const signed = `${time}${body ? 'POST' : 'GET'}${url.pathname}${url.search}${body ? JSON.stringify(body) : ''}`
    const headers = {
      'OK-ACCESS-KEY': apiKey,
      'OK-ACCESS-PASSPHRASE': passphrase,
      'OK-ACCESS-TIMESTAMP': time,
      'OK-ACCESS-SIGN': createHmac('sha256', secret).update(signed).digest('base64'),
    }
    const success = z.object({ code: z.literal(['0', 0]), data: z.array(row) })
    const failure = z.object({ code: z.coerce.string().regex(/^[1-9]\d{0,8}$/), msg: z.string().nullish() })
    const reply = await fetchJson(url, {
      service: 'OKX DEX',
      headers,
      body,
      signal,
      reply: z.union([success, failure]),
    })
    if ('data' in reply) return reply.data
    const text = `OKX DEX answered with code ${reply.code} (${toLabel(reply.msg, 200) ?? 'no message'}).`
    if (reply.code === '50011') throw new CapstanError('RATE_LIMITED', text, { retryable: true })
    if (reply.code === '50026') throw new CapstanError('SERVICE_ERROR', text, { retryable: true })
    if (/^501\d\d$/.test(reply.code))
      throw new CapstanError('SERVICE_AUTH', text, { hint: 'Check the OKX key, and the clock.' })
    throw new CapstanError('SERVICE_REFUSED', text)
  }
}
