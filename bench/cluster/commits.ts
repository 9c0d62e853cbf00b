// What one graph step costs each store: a commit of two 120-byte entries under a lease, one after another.
// Usage: node --conditions=capstan-source bench/cluster/commits.ts
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { memoryStore, type Store } from '../../packages/core/src/index.ts'
import { sqliteStore } from '../../packages/core/src/store/sqlite/index.ts'
import { postgresStore } from '../../packages/postgres/src/index.ts'
import { hasPostgres, startPostgres } from '../../scripts/services.ts'

const ROUNDS = 21
const entries = ['a'.repeat(120), 'b'.repeat(120)]

async function measure(name: string, store: Store, { commits, sync = false }: { commits: number; sync?: boolean }) {
  const micros: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const lease = { key: `run/${round}`, owner: 'bench' }
    await store.acquire(lease.key, { owner: lease.owner, ttlMs: 600_000 })
    const start = performance.now()
    for (let step = 0; step < commits; step++) {
      const result = await store.commit({ appends: [{ journal: lease.key, at: step * 2, entries }], lease, sync })
      if (result !== 'ok') throw new Error(`A commit to ${name} gave "${result}".`)
    }
    micros.push(((performance.now() - start) / commits) * 1000)
  }
  await store.close()
  console.log(`| ${name} | ${micros.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(1)} |`)
}

const folder = mkdtempSync(join(tmpdir(), 'capstan-bench-'))
console.log(`| Store | µs a commit (median of ${ROUNDS} rounds) |\n| --- | --: |`)
await measure('memory', memoryStore(), { commits: 10_000 })
await measure('SQLite', sqliteStore(join(folder, 'plain.db')), { commits: 2000 })
await measure('SQLite, synced', sqliteStore(join(folder, 'synced.db')), { commits: 200, sync: true })
rmSync(folder, { recursive: true })
if (hasPostgres) {
  const server = await startPostgres()
  await measure('Postgres on loopback, always synced', postgresStore(server.url), { commits: 200 }).finally(server.stop)
}
