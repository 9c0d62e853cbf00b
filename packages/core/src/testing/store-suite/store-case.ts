import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunRow, Store } from '../../store/store.ts'

/** Checks by name, each given an empty store. */
export type StoreCases = Record<string, (store: Store) => Promise<void>>

const PATIENCE_MS = 20_000

export function runRow(key: string, fields: Partial<RunRow> = {}): RunRow {
  const base = { id: key, graph: 'g', version: '1', asking: false, from: 0, createdAt: 1, updatedAt: 1 }
  return { key, status: 'running', ...base, ...fields }
}

export async function append(store: Store, journal: string, ...entries: string[]): Promise<void> {
  assert.equal(await store.commit({ appends: [{ journal, entries }] }), 'ok')
}

export async function eventually(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS
  while (!(await holds())) {
    assert.ok(performance.now() < deadline, `Gave up waiting until ${what}.`)
    await sleep(5)
  }
}
