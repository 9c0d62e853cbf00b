import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { market, trading, word } from '../../test/market.ts'
import { memoryStore } from '../index.ts'
import { addUp, tally } from '../money/tally.ts'
import { testClock } from '../testing/index.ts'
import { createWindow } from './window.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const LEDGER = 'ledger//paper'

test('the running totals are always those of the entries, added up', async () => {
  const status = fc.constantFrom('sending', 'unknown', 'open', 'done', 'failed', 'not-done')
  const change = fc.record({ key: fc.nat(6), status, amount: fc.nat(999), minutes: fc.nat(900), late: fc.nat(90) })
  const holds = (changes) => {
    let now = 100 * DAY
    const [window, latest] = [createWindow(now), new Map()]
    for (const [position, { key, status, amount, minutes, late }] of changes.entries()) {
      now += minutes * 60_000
      const at = now - late * 60_000
      const spend = [{ asset: 'USD', amount: `${amount}.1`, usd: `${amount}.1` }]
      latest.set(key, { key: `${key}`, status, spend, at, startedAt: latest.get(key)?.startedAt ?? at })
      window.put(latest.get(key), position)
      window.advance(now)
      const [kept, added] = [window.totals(), addUp({ now, entries: [...latest.values()] })]
      expect([`${tally(kept.spent, {}).total}`, kept.actions]).toEqual([
        `${tally(added.spent, {}).total}`,
        added.actions,
      ])
    }
  }
  await fc.assert(fc.property(fc.array(change, { size: 'medium' }), holds), { seed: 1 })
})

test('a clock that was fast has freed no budget once it is put right, though it pruned', async () => {
  let skew = 0
  const clock = { ...testClock(), now: () => 100 * DAY + skew }
  const { runtime, buy } = trading({ maxPerDayUsd: '1000' }, { clock })
  await buy('9')
  skew = 400 * DAY
  await runtime.prune({ olderThanMs: 0 })
  skew = 0
  expect(word(await buy('9'))).toBe('OVER_DAILY_LIMIT')
})

test.each(['{"key":!', '{"key":"a","at":1}'])('a damaged entry, %s, stops all sending', async (text) => {
  const { buy, store, orders } = trading({ maxPerDayUsd: '1000' })
  await store.commit({ appends: [{ journal: LEDGER, entries: [text] }] })
  await expect(buy('1')).rejects.toMatchObject({ code: 'STORE_CORRUPT' })
  expect(orders).toEqual([])
})

test('pruning keeps positions, reservations and 31 days, also for a process that has slept through it', async () => {
  const clock = testClock()
  const { runtime, buy, store, world } = trading({ maxPerDayUsd: '1000' }, { clock })
  const open = () => trading({ maxPerDayUsd: '1000' }, { clock, store, exchange: market({ world }) })
  const sleeper = open()
  await buy('3', { rests: true })
  await sleeper.used()
  for (let day = 0; day < 100; day++) {
    clock.advance(DAY)
    await buy('1')
  }
  await runtime.prune({ olderThanMs: 0 })
  expect((await store.read(LEDGER)).entries).toHaveLength(64)
  for (const { used, positions } of [sleeper, open()]) {
    expect(await used()).toBe('400')
    expect(await positions()).toMatchObject([{ amount: '100', averageCostUsd: '100' }])
  }
})

test('a new process reads the recent ledger only', async () => {
  const clock = testClock()
  const { buy, store, world } = trading({ maxPerDayUsd: '1000' }, { clock })
  await buy('1')
  const entry = JSON.parse((await store.read(LEDGER)).entries[1])
  const entries = Array.from({ length: 1500 }, (_, index) => JSON.stringify({ ...entry, key: `${index}` }))
  await store.commit({ appends: [{ journal: LEDGER, entries }] })
  clock.advance(40 * DAY)
  await buy('1')

  let read = 0
  async function counting(journal, options) {
    const page = await store.read(journal, options)
    if (journal === LEDGER) read += page.entries.length
    return page
  }
  world.balances.BTC = '9999'
  const next = trading(
    { maxPerDayUsd: '1000' },
    { clock, store: { ...store, read: counting }, exchange: market({ world }) },
  )
  expect(await next.positions()).toMatchObject([{ amount: '1502' }])
  expect(read).toBe(2)
})

/** A store whose actions have no purposes, with a runtime whose tool can restate them. */
async function fromBeforePositions({ pruned }) {
  const exchange = market()
  const { order } = exchange
  const plain = { ...order, prepare: async (...args) => ({ ...(await order.prepare(...args)), purpose: undefined }) }
  const old = trading({ maxPerDayUsd: '1000' }, { exchange: { ...exchange, tools: [plain] } })
  await old.call('order', { side: 'buy', amount: '4' }, { id: 'first' })
  await old.sell('1', { price: '120' })

  const store = memoryStore()
  for (const journal of await old.store.journals('')) {
    const entries = (await old.store.read(journal)).entries.map((text) => text.replace(/,"identity":"[^"]*"/, ''))
    const run = await old.store.getRun(journal)
    if (!(pruned && run?.id === 'first')) await store.commit({ appends: [{ journal, entries }], run })
  }
  function restate(plan) {
    const { purpose, receive } = order.prepare(plan)
    return { purpose, received: receive }
  }
  return trading({ maxPerDayUsd: '1000' }, { store, exchange: { ...exchange, tools: [{ ...order, restate }] } })
}

test('trades from before positions make them, once, and before their runs are pruned', async () => {
  const { runtime, positions, used } = await fromBeforePositions({ pruned: false })
  await Promise.all([runtime.prune({ olderThanMs: 0 }), positions()])
  expect(await positions()).toMatchObject([{ amount: '3', averageCostUsd: '100', realisedUsd: '20' }])
  expect(await used()).toBe('520')
})

test('where such a trade was pruned, the positions say so until one is adopted', async () => {
  const { runtime, positions } = await fromBeforePositions({ pruned: true })
  expect(await positions()).toMatchObject([
    { asset: 'unknown', partial: expect.stringMatching(/earlier trade.*adopt/) },
  ])
  const position = await runtime.adopt({
    mode: 'paper',
    venue: 'test',
    asset: 'BTC',
    amount: '3',
    averageCostUsd: '100',
  })
  expect(await positions()).toEqual([{ ...position, valueUsd: '300', unrealisedUsd: '0' }])
})
