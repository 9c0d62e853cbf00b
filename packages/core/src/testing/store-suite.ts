import type { Store } from '../store/store.ts'
import { journalCases } from './store-suite/journal-cases.ts'
import { leaseCases } from './store-suite/lease-cases.ts'
import { runCases } from './store-suite/run-cases.ts'
import { runtimeCases } from './store-suite/runtime-cases.ts'
import { watchCases } from './store-suite/watch-cases.ts'

/** One check of a store. `run` rejects when the store breaks the contract. */
export interface StoreTest {
  name: string
  run(): Promise<void>
}

/**
 * The checks that every store must pass, for any test runner. `create` makes a new, empty store on a real clock; each
 * check closes its own.
 *
 * @example
 * import { test } from 'node:test'
 *
 * for (const { name, run } of storeSuite(() => memoryStore())) test(name, run)
 */
export function storeSuite(create: () => Store | Promise<Store>): StoreTest[] {
  return Object.entries({ ...journalCases, ...runCases, ...leaseCases, ...watchCases, ...runtimeCases }).map(
    ([name, check]) => ({
      name,
      async run() {
        const store = await create()
        try {
          await check(store)
        } finally {
          await store.close()
        }
      },
    }),
  )
}
