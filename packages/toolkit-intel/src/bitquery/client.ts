import { CapstanError, fetchJson, registerSecret } from '@capstan/core'
import { z } from 'zod'
import { missingKey } from '../missing-key.ts'
import { toLabel } from '../reply-fields.ts'

/** Bitquery's v2 API. */
export interface BitqueryOptions {
  /** An access token. */
  token?: string
  /** Default `https://streaming.bitquery.io`. */
  baseUrl?: string
}

/** Runs a fixed query whose one list is aliased `rows`. Arguments go in `variables`, never into its text. */
export type Bitquery = <Row>(request: {
  query: string
  variables: Record<string, unknown>
  row: z.ZodType<Row>
  signal: AbortSignal
}) => Promise<Row[]>

/** A Bitquery client. */
export function createBitquery({ token, baseUrl = 'https://streaming.bitquery.io' }: BitqueryOptions = {}): Bitquery {
  registerSecret(token)
  return async ({ query, variables, row, signal }) => {
    if (!token) throw missingKey('Bitquery', 'bitquery.token')
    // A failed query comes with HTTP 200, and sometimes with a part of the data.
    const failure = z.object({ errors: z.array(z.object({ message: z.string() })).min(1) })
    const success = z.object({ data: z.object({ EVM: z.object({ rows: z.array(row) }) }) })
    const reply = await fetchJson(new URL('/graphql', baseUrl), {
      service: 'Bitquery',
      headers: { authorization: `Bearer ${token}` },
      body: { query, variables },
      reply: z.union([failure, success]),
      signal,
    })
    if ('data' in reply) return reply.data.EVM.rows
    throw new CapstanError('SERVICE_REFUSED', `Bitquery refused the query (${toLabel(reply.errors[0]?.message, 200)}).`)
  }
}
