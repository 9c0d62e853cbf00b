import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { hasPostgres, hasTemporal, suiteName } from '../../../scripts/services.ts'
import { startCluster } from '../test/cluster.ts'

const present = hasPostgres && hasTemporal
const CAP_USD = 5000
const LEASE_MS = 3000
const until = (check) => vi.waitFor(check, { timeout: 240_000, interval: 250 })

describe.skipIf(!present)(suiteName('a cluster of three workers', present), () => {
  test('200 trading runs outlast killed and frozen workers and crashes of both servers', {
    timeout: 600_000,
  }, async () => {
    const cluster = await startCluster({
      maxPerDayUsd: `${CAP_USD}`,
      leaseMs: LEASE_MS,
      sweepMs: 2000,
      sendWithinMs: 4000,
    })
    onTestFinished(cluster.stop)
    const { runtime, store, exchange, postgres, temporal, workers } = cluster
    await Promise.all([cluster.addWorker(), cluster.addWorker(), cluster.addWorker()])

    // Every fifth run needs approval. Together they ask for 5,600 USD, which is past the cap.
    let started = 0
    const starting = []
    async function startRuns(count) {
      const numbers = Array.from({ length: count }, () => started++)
      const input = (n) => ({ cost: n % 5 === 4 ? '60' : '20', delayMs: (n % 4) * 300 })
      await Promise.all(numbers.map((n) => runtime.start(cluster.trade, input(n), { id: `run-${n}` })))
    }
    async function approveAll() {
      const requests = await runtime.requests({ kind: 'approval' })
      await Promise.all(requests.map(({ id }) => runtime.approve(id, { by: 'test', wait: false })))
    }
    const unfinished = () => store.listRuns({ status: ['running', 'waiting'] })
    const drain = (atMost) =>
      until(async () => {
        await Promise.all(starting)
        await approveAll()
        expect((await unfinished()).length).toBeLessThanOrEqual(atMost)
      })

    async function startRunsUntil(fault) {
      const struck = exchange.inject(fault)
      starting.push(startRuns(30))
      await struck
    }

    /** Starts runs, and resolves with the worker whose order is on the book and unanswered. */
    async function catchWorkerSending() {
      await startRunsUntil('hang')
      const sendingSince = (run) => Date.parse(run.actions.find(({ status }) => status === 'sending')?.time)
      return until(async () => {
        const runs = (await runtime.list({ status: 'running' })).filter(sendingSince)
        const [longest] = runs.sort((a, b) => sendingSince(a) - sendingSince(b))
        const [{ key }] = await store.listRuns({ id: longest.id })
        const owner = (await store.holder(key)).split('|')
        return [...workers].find(({ pid }) => owner.includes(String(pid))) ?? expect.unreachable()
      })
    }

    for (let kills = 0; kills < 2; kills++) {
      await cluster.killWorker(await catchWorkerSending())
      await Promise.all([cluster.addWorker(), drain(10)])
    }

    const frozen = await catchWorkerSending()
    frozen.kill('SIGSTOP')
    await sleep(LEASE_MS * 2)
    await drain(10)
    frozen.kill('SIGCONT')

    // The database goes while an order is on its way, so the outcome cannot be committed.
    await startRunsUntil({ kind: 'slow', delayMs: 1500 })
    await postgres.crash()
    await sleep(LEASE_MS)
    await postgres.start()
    await drain(10)

    // Runs that start while Temporal is down lose their signals. Only the sweep can find them.
    await startRuns(30)
    await temporal.crash()
    await startRuns(50)
    expect(cluster.errors).toContainEqual(expect.objectContaining({ code: 'TEMPORAL_UNAVAILABLE' }))
    await temporal.start()
    await drain(0)

    const runs = await runtime.list({ limit: 1000 })
    expect(runs.map((run) => run.error ?? run.status)).toEqual(Array(200).fill('done'))
    expect(workers.size).toBe(3)
    const orders = exchange.orders()
    const ids = orders.map(({ id }) => id).sort()
    const sent = runs.flatMap((run) => run.actions).filter(({ status }) => status === 'done')
    expect(sent.map(({ output }) => output.id).sort()).toEqual(ids)
    expect(runs.flatMap(({ output }) => output.order || []).sort()).toEqual(ids)

    const spent = orders.reduce((sum, { cost }) => sum + Number(cost), 0)
    expect(spent).toBeLessThanOrEqual(CAP_USD)
    expect(spent).toBeGreaterThan(CAP_USD * 0.9)
    expect(runs.filter(({ output }) => output.refusal === 'OVER_DAILY_LIMIT')).toHaveLength(200 - orders.length)
    expect(cluster.log()).not.toContain(new URL(postgres.url).password)
  })
})
