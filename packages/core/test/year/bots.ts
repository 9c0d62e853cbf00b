import { z } from 'zod'
import { CapstanError, defineAction, defineGraph, END, field, START, ToolError } from '../../src/index.ts'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR
export const NEW_YEAR = Date.parse('2026-01-01T00:00:00Z')
const SLOTS = 9000
const retry = { attempts: Infinity, maxDelayMs: 600_000 }

export const CRONS = {
  often: { cron: '0 */4 * * *' },
  // One time does not exist on 8 March, and the other comes twice on 1 November.
  spring: { cron: '30 2 * * *', timeZone: 'America/New_York' },
  autumn: { cron: '30 1 * * *', timeZone: 'America/New_York' },
}

/**
 * An exchange that takes the same order twice. A bot names each order by a slot: its firing's hour, or its lap. The
 * books have a fixed size, so that they add nothing to the memory that is measured.
 */
export function exchange() {
  const byBot = () => Object.fromEntries([...Object.keys(CRONS), 'loop'].map((bot) => [bot, new Uint32Array(SLOTS)]))
  const [counts, keys] = [byBot(), byBot()]
  const state = { isDown: false, onOrder() {} }
  const down = () => new CapstanError('UNAVAILABLE', 'The exchange answered 503.', { retryable: true })
  const short = (key) => Number.parseInt(key.slice(0, 8), 16)
  const buy = defineAction({
    name: 'buy',
    description: 'Buys.',
    input: z.object({ bot: z.string(), slot: z.number() }),
    mode: 'live',
    scope: () => ({ venue: 'test', account: 'main', mode: 'live' }),
    prepare(plan) {
      if (state.isDown) throw down()
      const scope = { venue: 'test', account: 'main', mode: 'live' }
      return { summary: 'Buy for 5 USD', scope, spend: [{ asset: 'USD', amount: '5', usd: '5' }], plan }
    },
    execute({ bot, slot }, { key }) {
      if (state.isDown) throw down()
      counts[bot][slot]++
      keys[bot][slot] = short(key)
      state.onOrder()
      if (state.isDown) throw down()
      return { status: 'done', output: slot }
    },
    reconcile({ bot, slot }, { key }) {
      if (state.isDown) throw down()
      return keys[bot][slot] === short(key) ? { status: 'done', output: slot } : { status: 'not-done', reason: 'No.' }
    },
  })
  return Object.assign(state, { buy, counts })
}

/** 1 if the order was placed, and 0 if it certainly was not. */
async function order(ctx, bot, slot) {
  try {
    await ctx.call('buy', { bot, slot })
    return 1
  } catch (error) {
    if (error instanceof ToolError && error.code === 'NOT_DONE') return 0
    throw error
  }
}

/** An endless buyer. Each version renames the field that counts its orders. */
function loopOf(version) {
  const total = `orders${version}`
  const rename =
    (from) =>
    ({ state: { [`orders${from}`]: count, ...rest }, node }) => ({
      state: { ...rest, [`orders${from + 1}`]: count },
      node,
    })
  const migrate = Object.fromEntries([1, 2].filter((from) => from < version).map((from) => [from, rename(from)]))
  return defineGraph({ name: 'loop', version, migrate, state: { lap: field(0), [total]: field(0) }, retry })
    .node('buy', async (state, ctx) => ({ [total]: state[total] + (await order(ctx, 'loop', state.lap)) }))
    .node('rest', ({ lap }, ctx) => ctx.sleep(6 * HOUR).then(() => ({ lap: lap + 1 })))
    .edge(START, 'buy')
    .edge('buy', 'rest')
    .route('rest', ['buy', END], () => 'buy')
    .compile()
}

/** The scheduled buyers and the endless one, with its last version too, for an upgrade that finds an order under way. */
export function release(version) {
  const firing = defineGraph({ name: 'firing', state: { bot: field(''), slot: field(0), orders: field(0) }, retry })
    .node('buy', async ({ bot, slot, orders }, ctx) => ({ orders: orders + (await order(ctx, bot, slot)) }))
    .edge(START, 'buy')
    .edge('buy', END)
    .compile()
  const schedules = Object.entries(CRONS).map(([bot, times]) => ({
    name: bot,
    graph: firing,
    ...times,
    input: ({ at, previous }) => ({ bot, slot: Math.floor((at - NEW_YEAR) / HOUR), orders: previous?.orders ?? 0 }),
  }))
  return { graphs: [version - 1, version].filter(Boolean).map(loopOf), schedules }
}
