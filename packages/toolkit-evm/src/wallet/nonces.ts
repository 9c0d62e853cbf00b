import type { Journal, JournalAppend, ToolContext } from '@capstan/core'
import type { Address, Hash } from 'viem'
import { chainKey } from '../network/chain-key.ts'
import type { Connection } from '../network/context.ts'
import type { Signed } from './plan.ts'

/** Every transaction that one account has signed on one chain, through any process that shares the store. */
export interface Nonces {
  /** Reads what was added since the last look. */
  refresh(): Promise<void>
  /**
   * Where `count` transactions go, given the first nonce for which the node has none. That one is taken if it is free
   * here too, even below others of ours: another program may have used it and lost it, and they wait on it.
   */
  next(vacant: number, count: number): number
  /** All that was signed at a nonce, oldest first. */
  at(nonce: number): readonly Signed[]
  find(hash: string): Signed | undefined
  /** The newest transaction at each nonce from the account's mined count on. */
  unmined(minedCount: number): Signed[]
  /** Claims nonces if nothing has been added since `claim` was called, which is just after a refresh. */
  claim(): (signed: Signed[]) => JournalAppend
  /** Runs one signing at a time in this process. Other processes are kept apart by `claim`. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>
  /** Notes that a caller is being told of these transactions as pending, or as final. */
  report(hashes: Hash[], as: 'pending' | 'final'): Promise<void>
  /** Whether a caller has been told of a transaction. */
  wasReported(hash: Hash): Promise<boolean>
  /** At each nonce of a range that has one, the transaction that a caller was last told of. */
  reported(range: { from: number; to: number }): Promise<Signed[]>
}

const opened = new WeakMap<Journal<Signed>, Nonces>()

/** Opens the nonce journal, up to date. */
export async function openNonces(
  connection: Connection,
  account: Address,
  ctx: Pick<ToolContext, 'journal'>,
): Promise<Nonces> {
  const name = `evm/nonces/${await chainKey(connection)}/${account.toLowerCase()}`
  const journal = ctx.journal<Signed>(name)
  const nonces = opened.get(journal) ?? createNonces(name, journal, ctx.journal(`${name}/reported`))
  opened.set(journal, nonces)
  await nonces.refresh()
  return nonces
}

function createNonces(name: string, journal: Journal<Signed>, reports: Journal<Hash>): Nonces {
  const byNonce = new Map<number, Signed[]>()
  let length = 0
  let next = 0
  let turn: Promise<unknown> = Promise.resolve()
  const told = new Map<Hash, number>()
  let toldLength = 0

  async function readReports(): Promise<void> {
    const from = toldLength
    const { entries } = await reports.read({ from })
    for (const hash of entries.slice(toldLength - from)) told.set(hash, ++toldLength)
  }

  return {
    async refresh() {
      const from = length
      const { entries } = await journal.read({ from })
      for (const signed of entries.slice(length - from)) {
        byNonce.set(signed.nonce, [...(byNonce.get(signed.nonce) ?? []), signed])
        next = Math.max(next, signed.nonce + 1)
        length++
      }
    },
    next: (vacant, count) => (Array.from({ length: count }).some((_, at) => byNonce.has(vacant + at)) ? next : vacant),
    at: (nonce) => byNonce.get(nonce) ?? [],
    find: (hash) => [...byNonce.values()].flat().find((signed) => signed.hash === hash.toLowerCase()),
    unmined: (minedCount) =>
      Array.from({ length: Math.max(0, next - minedCount) }).flatMap(
        (_, at) => byNonce.get(minedCount + at)?.at(-1) ?? [],
      ),
    claim() {
      const at = length
      return (entries) => ({ journal: name, at, entries })
    },
    inTurn(work) {
      const result = turn.then(work)
      turn = result.catch(() => {})
      return result
    },
    async report(hashes, as) {
      if (as === 'pending') await readReports()
      const news = hashes.filter((hash) => as === 'final' || !told.has(hash))
      if (news.length > 0) await reports.append(news)
    },
    async wasReported(hash) {
      await readReports()
      return told.has(hash)
    },
    async reported({ from, to }) {
      await readReports()
      const order = ({ hash }: Signed): number => told.get(hash) ?? 0
      return Array.from({ length: Math.max(0, to - from) }).flatMap(
        (_, at) =>
          byNonce
            .get(from + at)
            ?.filter(order)
            .sort((a, b) => order(b) - order(a))[0] ?? [],
      )
    },
  }
}
