import type { Commit, CommitResult, Store } from './store.ts'

/**
 * For a `commit` that waits for nothing, its form with no promise, which would be about a tenth of a step's cost. The key is
 * the function, so a store that wraps it with another is never passed by.
 */
export const instantCommits = new WeakMap<Store['commit'], (commit: Commit) => CommitResult>()
