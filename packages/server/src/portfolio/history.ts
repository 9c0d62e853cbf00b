import { CapstanError, defineTool, type Journal, type Mode, type Runtime } from '@capstan/core'
import { z } from 'zod'
import type { Portfolio, Sample } from '../openapi/portfolio-shapes.ts'

/** How often value and profit are sampled. */
export const SAMPLE_EVERY_MS = 5 * 60_000

const MAX_SAMPLES = 1500
const KEPT_WHOLE = 400
const KEPT_SPARSE = 800

/** A runtime lends its store's journals only to a tool. This one is passed in with the call, so no model sees it. */
async function withJournal<Result>(
  runtime: Runtime,
  { mode, user }: { mode: Mode; user: string | undefined },
  use: (journal: Journal<Sample>) => Promise<Result>,
): Promise<Result> {
  const tool = defineTool({
    name: 'server_value_history',
    description: 'The samples of value and profit.',
    input: z.object({}),
    readOnly: true,
    execute: (_, ctx) => use(ctx.journal<Sample>(`server/value/${mode}/${encodeURIComponent(user ?? '')}`)),
  })
  const result = await runtime.call(tool, {}, { user })
  if (result.status === 'ok') return result.output as Result
  throw new CapstanError('UNEXPECTED', 'The history of the portfolio could not be reached.', { cause: result })
}

/** One user's samples, oldest first. */
export function readHistory(runtime: Runtime, mode: Mode, user: string | undefined): Promise<Sample[]> {
  return withJournal(runtime, { mode, user }, async (journal) => (await journal.read()).entries)
}

/** Stores a portfolio's figures, unless the last sample is still fresh. Of several writers at once, one wins. */
export async function recordSample(runtime: Runtime, portfolio: Portfolio, user: string | undefined): Promise<void> {
  const { mode, time, valueUsd, profitUsd, accounts, positions } = portfolio
  if (accounts.length + positions.length === 0) return
  const sample: Sample = { at: Date.parse(time), ...(valueUsd && { valueUsd }), ...(profitUsd && { profitUsd }) }
  await withJournal(runtime, { mode, user }, async (journal) => {
    const { entries, length } = await journal.read()
    // A timer may come a little early, and a clock may have been set back.
    if (Math.abs(sample.at - (entries.at(-1)?.at ?? 0)) < SAMPLE_EVERY_MS * 0.8) return false
    if (entries.length < MAX_SAMPLES) return journal.append([sample], { at: length })
    return journal.append(thin([...entries, sample]), { at: length, replace: true })
  })
}

/** Keeps the newest samples whole, and spreads the older ones evenly over their time. */
function thin(samples: readonly Sample[]): Sample[] {
  const older = samples.slice(0, -KEPT_WHOLE).sort((a, b) => a.at - b.at)
  const span = (older.at(-1)?.at ?? 0) - (older[0]?.at ?? 0)
  // Steps that double keep the same samples each time, so thinning again loses no more than it must.
  const step = 2 ** Math.ceil(Math.log2(span / KEPT_SPARSE + 1))
  const firsts = [...Map.groupBy(older, ({ at }) => Math.floor(at / step)).values()].flatMap((same) => same.slice(0, 1))
  return [...firsts, ...samples.slice(-KEPT_WHOLE)]
}
