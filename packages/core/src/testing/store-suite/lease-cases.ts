import assert from 'node:assert/strict'
import type { CommitResult, Store } from '../../store/store.ts'
import { eventually, type StoreCases } from './store-case.ts'

const ttlMs = 600_000

function commitAs(store: Store, owner: string, more: { at?: number; release?: boolean } = {}): Promise<CommitResult> {
  const appends = [{ journal: 'a', at: more.at, entries: [owner] }]
  return store.commit({ appends, lease: { key: 'a', owner, release: more.release } })
}

async function expiredLease(store: Store, owner: string): Promise<void> {
  assert.equal(await store.acquire('a', { owner, ttlMs: 1 }), true)
  await eventually('the lease expires', async () => (await store.holder('a')) === undefined)
}

export const leaseCases: StoreCases = {
  async 'the clock is in epoch milliseconds, and moves'(store) {
    const now = await store.now()
    assert.ok(Math.abs(now - Date.now()) < 86_400_000, `${now} is not within a day of this machine's time.`)
    await eventually('the clock moves', async () => (await store.now()) > now)
  },

  async 'of many who want a lease, exactly one gets it'(store) {
    const won = await Promise.all(Array.from({ length: 12 }, (_, n) => store.acquire('a', { owner: `${n}`, ttlMs })))
    assert.equal(won.filter(Boolean).length, 1)
    assert.equal(await store.holder('a'), String(won.indexOf(true)))
    assert.equal(await store.holder('b'), undefined)
  },

  async 'a live lease is taken only by naming its holder'(store) {
    await store.acquire('a', { owner: 'old', ttlMs })
    assert.equal(await store.acquire('a', { owner: 'old', ttlMs }), false)
    assert.equal(await store.acquire('a', { owner: 'new', ttlMs, replace: 'other' }), false)
    assert.equal(await store.acquire('a', { owner: 'new', ttlMs, replace: 'old' }), true)
    assert.equal(await store.acquire('a', { owner: 'third', ttlMs, replace: 'old' }), false)
    assert.equal(await store.holder('a'), 'new')
  },

  async 'an expired lease that nobody took still commits and renews'(store) {
    await expiredLease(store, 'slow')
    assert.equal(await commitAs(store, 'slow'), 'ok')
    assert.equal(await store.renew('a', { owner: 'slow', ttlMs }), true)
    assert.equal(await store.holder('a'), 'slow')
  },

  async 'an owner who was replaced can write nothing, and hears that before any conflict'(store) {
    await expiredLease(store, 'slow')
    assert.equal(await store.acquire('a', { owner: 'new', ttlMs }), true)
    assert.equal(await store.renew('a', { owner: 'slow', ttlMs }), false)
    assert.equal(await commitAs(store, 'slow', { at: 0, release: true }), 'lease-lost')
    assert.equal(await commitAs(store, 'slow', { at: 5 }), 'lease-lost')
    assert.deepEqual((await store.read('a')).entries, [])
    assert.equal(await store.holder('a'), 'new')
  },

  async 'a released lease is free, and of no more use to its owner'(store) {
    await store.acquire('a', { owner: 'me', ttlMs })
    assert.equal(await commitAs(store, 'me', { release: true }), 'ok')
    assert.equal(await store.holder('a'), undefined)
    assert.equal(await store.renew('a', { owner: 'me', ttlMs }), false)
    assert.equal(await commitAs(store, 'me'), 'lease-lost')
    assert.equal(await store.acquire('a', { owner: 'next', ttlMs }), true)
  },
}
