import { CapstanError, type ToolContext } from '@capstan/core'
import { z } from 'zod'
import { type Source, sourceOf } from '../exchange/client.ts'
import type { Exchanges } from '../exchange/exchanges.ts'
import type { Feed } from './feed.ts'

/** The argument that names a market. */
export const symbolField = (): z.ZodString =>
  z.string().min(1).max(60).describe('A market or an asset: "BTC/USDT", "BTC" or "Bitcoin".')

/** The argument that names an exchange. */
export const exchangeField = (exchanges: Exchanges): z.ZodOptional<z.ZodString> =>
  z.string().min(1).max(60).optional().describe(`${exchanges.choices} Only if one is asked for.`)

/** The argument that bounds a list. */
export const limitField = (fallback: number, max: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(max).default(fallback).describe('The most to return.')

/** An exchange that gave no answer, and why. */
export interface Failure {
  exchange: string
  code: string
  message: string
}

/** Reads market data from the exchange that a call names, or else from the first that can answer. */
export interface Reader {
  readonly exchanges: Exchanges
  read<Output>(
    name: string | undefined,
    ctx: ToolContext,
    work: (client: Feed) => Promise<Output>,
  ): Promise<Output & Source & { skipped?: Failure[] }>
}

// How long an exchange goes to the back of the line, so that each call does not wait for it anew.
const SIDELINED_MS: Record<string, number> = { EXCHANGE_UNAVAILABLE: 60_000, REGION_BLOCKED: 3_600_000 }
const ABOUT_THE_QUESTION = ['UNKNOWN_SYMBOL', 'NOT_SUPPORTED', 'UNKNOWN_TIMEFRAME', 'NO_PRICE']
const GIVES_WAY = [...Object.keys(SIDELINED_MS), 'RATE_LIMITED', ...ABOUT_THE_QUESTION]

/** The one error to give when no exchange answered. */
export function noAnswer(failures: { exchange: string; error: CapstanError }[]): CapstanError {
  const telling = failures.find(({ error }) => ABOUT_THE_QUESTION.includes(error.code)) ?? failures[0]
  if (!telling) return new CapstanError('UNKNOWN_EXCHANGE', 'No exchange was named.')
  const others = failures.filter((failure) => failure !== telling)
  if (others.length === 0) return telling.error
  const { code, message, retryable } = telling.error
  const rest = others.map(({ exchange, error }) => `${exchange} (${error.code})`).join(', ')
  return new CapstanError(code, `${message} Also tried: ${rest}.`, { retryable, cause: telling.error })
}

/** Makes the reader of one toolkit. */
export function createReader(exchanges: Exchanges): Reader {
  const sidelinedUntil = new Map<string, number>()
  const sidelined = (name: string): number => Number((sidelinedUntil.get(name) ?? 0) > Date.now())
  return {
    exchanges,
    async read(asked, { user, signal }, work) {
      const names = asked === undefined ? (await exchanges.list(user)).map(({ name }) => name) : [asked]
      const failures: { exchange: string; error: CapstanError }[] = []
      for (const name of names.sort((a, b) => sidelined(a) - sidelined(b))) {
        signal.throwIfAborted()
        try {
          const client = await exchanges.client(name, user)
          const output = await work(client)
          const skipped = failures.map(({ exchange, error: { code, message } }) => ({ exchange, code, message }))
          return Object.assign({}, output, sourceOf(client), skipped.length > 0 ? { skipped } : {})
        } catch (error) {
          if (!(error instanceof CapstanError) || !GIVES_WAY.includes(error.code)) throw error
          sidelinedUntil.set(name, Date.now() + (SIDELINED_MS[error.code] ?? 0))
          failures.push({ exchange: name, error })
        }
      }
      throw noAnswer(failures)
    },
  }
}
