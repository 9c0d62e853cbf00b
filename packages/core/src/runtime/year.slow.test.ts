import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { tempFile } from '../../test/graphs.ts'
import { liveYear } from '../../test/year/year.ts'

const sum = (counts) => counts.reduce((total, count) => total + count, 0)

/** How much a store holds, apart from its used ids. */
function measure(file) {
  const database = new DatabaseSync(file, { readOnly: true })
  const size = database
    .prepare(
      `SELECT sum(length(text)) AS bytes, count(DISTINCT name) + (SELECT count(*) FROM leases) AS names
       FROM journals j LEFT JOIN entries e ON e.id BETWEEN j.id << 32 AND (j.id + 1 << 32) - 1 WHERE name NOT LIKE 'used/%'`,
    )
    .get()
  database.close()
  return size
}

test('two workers keep four bots going for a year of kills, outages, upgrades and changes of the clocks', async () => {
  const file = tempFile()
  const sizes = []
  const year = await liveYear(file, { everyDay: async () => sizes.push(measure(file)) })
  // The worker that is upgraded a day later rightly says that it cannot drive what the other has migrated.
  expect(year.troubles.filter((trouble) => !/^Overdue: Run loop needs version [23]/.test(trouble))).toEqual([])
  expect(year.kills).toBeGreaterThan(100)
  expect(year.outages).toBeGreaterThan(40)
  expect(year.status).toMatchObject({ needsPerson: false, stuck: [] })

  for (const [name, times] of Object.entries({ often: 365 * 6, spring: 365, autumn: 365 })) {
    const { fired, skipped, last } = year.status.schedules.find((schedule) => schedule.name === name)
    const orders = year.orders[name]
    expect(fired + skipped).toBe(times)
    expect(year.skipped[name]).toBe(skipped)
    expect(Math.max(...orders)).toBe(1)
    expect(sum(orders)).toBeLessThanOrEqual(fired)
    expect(sum(orders)).toBeGreaterThan(0.9 * times)
    // Each firing handed its count to the next, so the bot knows of every order that the exchange has.
    expect(year.runs.find(({ id }) => id === last.runId).output.orders).toBe(sum(orders))
  }
  expect(sum(Object.values(year.skipped))).toBeGreaterThan(20)
  expect(Math.max(...year.orders.loop)).toBe(1)
  expect(year.loop).toMatchObject({ status: 'waiting', version: '3', state: { orders3: sum(year.orders.loop) } })
  expect(sum(year.orders.loop)).toBeGreaterThan(1200)

  // The ledger is full after 31 days. A day in an outage goes unpruned, so whole quarters are compared.
  for (const what of ['bytes', 'names']) {
    const mean = (days) => sum(days.map((size) => size[what])) / days.length
    expect(mean(sizes.slice(-90)) / mean(sizes.slice(32, 122)), what).toBeLessThan(1.1)
  }
}, 600_000)
