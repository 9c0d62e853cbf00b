import { CapstanError, checkOptions, fetchJson, registerSecret } from '@capstan/core'
import { z } from 'zod'
import { missingKey } from '../missing-key.ts'
import { toLabel } from '../reply-fields.ts'

type Dataset = 'combined' | 'realtime'

/** Bitquery's v2 API. */
export interface BitqueryOptions {
  /** An access token. */
  token?: string
  /**
   * Default: `combined`, or `realtime` where the plan has no other. Results from `realtime` say that they are
   * `partial`.
   */
  dataset?: Dataset
  /** Default `https://streaming.bitquery.io`. */
  baseUrl?: string
}

/** A fixed query whose one list is aliased `rows`. Arguments go in `variables`, never into its text. */
interface Query<Row> {
  query: string
  variables: Record<string, unknown>
  row: z.ZodType<Row>
  signal: AbortSignal
}

interface Rows<Row> {
  rows: Row[]
  source: 'Bitquery'
  /** Why some may be missing. */
  partial?: string
}

/** Runs a query. */
export type Bitquery = <Row>(request: Query<Row>) => Promise<Rows<Row>>

const PARTIAL = "This is from Bitquery's realtime dataset, which holds only recent blocks. Older activity is missing."
const NOT_IN_PLAN = /dataset|archive|combined|realtime|plan/i

/** A Bitquery client. */
export function createBitquery(options: BitqueryOptions = {}): Bitquery {
  checkOptions(options, ['token', 'dataset', 'baseUrl'], { of: 'bitquery' })
  const { token, baseUrl = 'https://streaming.bitquery.io' } = options
  let dataset = options.dataset ?? 'combined'
  if (dataset !== 'combined' && dataset !== 'realtime') {
    throw new CapstanError('INVALID_OPTION', 'bitquery.dataset must be "combined" or "realtime".')
  }
  registerSecret(token)

  async function read<Row>({ query, variables, row, signal }: Query<Row>, dataset: Dataset): Promise<Rows<Row>> {
    // A failed query comes with HTTP 200, and sometimes with a part of the data.
    const failure = z.object({ errors: z.array(z.object({ message: z.string() })).min(1) })
    const success = z.object({ data: z.object({ EVM: z.object({ rows: z.array(row) }) }) })
    const reply = await fetchJson(new URL('/graphql', baseUrl), {
      service: 'Bitquery',
      headers: { authorization: `Bearer ${token}` },
      body: { query, variables: { ...variables, dataset } },
      reply: z.union([failure, success]),
      signal,
    })
    if ('data' in reply)
      return { rows: reply.data.EVM.rows, source: 'Bitquery', ...(dataset === 'realtime' && { partial: PARTIAL }) }
    throw new CapstanError('SERVICE_REFUSED', `Bitquery refused the query (${toLabel(reply.errors[0]?.message, 200)}).`)
  }

  return async (request) => {
    if (!token) throw missingKey('Bitquery', 'bitquery.token')
    if (options.dataset || dataset === 'realtime') return read(request, dataset)
    try {
      return await read(request, dataset)
    } catch (error) {
      if (!(error instanceof CapstanError && !error.retryable && NOT_IN_PLAN.test(error.message))) throw error
      const recent = await read(request, 'realtime')
      dataset = 'realtime'
      return recent
    }
  }
}
