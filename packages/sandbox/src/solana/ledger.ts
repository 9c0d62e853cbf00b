import { createHash, randomUUID } from 'node:crypto'
import {
  getBase58Decoder,
  getBase58Encoder,
  getCompiledTransactionMessageDecoder,
  getSignatureFromTransaction,
} from '@solana/kit'
import type { LiteSVM } from 'litesvm'
import type { Change, History } from '../chain/history.ts'
import { put } from './bank.ts'
import { execute, fromWire, type Machine } from './execute.ts'
import { publishFeeds, startingPrices } from './market.ts'

/** A transaction in a block, as `getTransaction` gives it. */
export interface Landed {
  slot: number
  blockTime: number
  meta: { err: unknown }
}

/** A chain that follows a history. No slot is skipped, so a slot is also a block height. */
export interface Ledger extends Machine {
  genesisHash: string
  landed: Map<string, Landed>
  slot(): number
  blockhash(slot: number): string
  /** Applies what other processes have recorded. */
  catchUp(): void
  /** Appends a change to the history, and applies it in the history's order. */
  record(method: string, params: unknown[]): void
}

export const BLOCKHASH_LIFE = 150
const SLOTS_A_SECOND = 2
const now = (): number => Math.floor(Date.now() / 1000)

export function createLedger(svm: LiteSVM, history: History): Ledger {
  const machine: Machine = { svm, prices: startingPrices(), insideSwaps: [] }
  const feedPrices = startingPrices()
  const landed = new Map<string, Landed>()
  const genesis = createHash('sha256').update(String(history.genesisTime)).digest()
  let skipped = 0
  const slotAt = (time: number): number => (time - history.genesisTime) * SLOTS_A_SECOND + skipped

  // A blockhash ends in its slot, so that its age needs no table.
  function blockhash(slot: number): string {
    const bytes = Buffer.from(genesis)
    bytes.writeUInt32BE(slot, 28)
    return getBase58Decoder().decode(bytes)
  }

  function isAlive(hash: string, slot: number): boolean {
    const born = Buffer.from(getBase58Encoder().encode(hash)).readUInt32BE(28)
    return blockhash(born) === hash && slot <= born + BLOCKHASH_LIFE
  }

  function land(wire: string, time: number): void {
    const sent = fromWire(wire)
    const signature = getSignatureFromTransaction(sent)
    const { lifetimeToken } = getCompiledTransactionMessageDecoder().decode(sent.messageBytes)
    if (landed.has(signature) || !isAlive(lifetimeToken, slotAt(time))) return
    const done = execute(machine, sent)
    if (done) landed.set(signature, { ...done, slot: slotAt(time), blockTime: time })
  }

  function apply({ method, params, time }: Change): void {
    const [first = '', second = '', third = ''] = params.map(String)
    if (method === 'sendTransaction') land(first, time)
    if (method === 'sandbox_skipSlots') skipped += Number(first)
    if (method === 'sandbox_setPrice') machine.prices.set(first, second)
    if (method === 'sandbox_setFeed') feedPrices.set(first, second)
    if (method === 'sandbox_setAccount') put(svm, first, second, Buffer.from(third, 'base64'))
  }

  function catchUp(): void {
    for (const change of history.takeNew()) apply(change)
    publishFeeds(svm, feedPrices, now())
  }

  return {
    ...machine,
    genesisHash: getBase58Decoder().decode(genesis),
    landed,
    slot: () => slotAt(now()),
    blockhash,
    catchUp,
    record(method, params) {
      history.append({ id: randomUUID(), time: now(), method, params })
      catchUp()
    },
  }
}
