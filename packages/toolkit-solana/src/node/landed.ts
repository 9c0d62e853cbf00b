import type { Address, Signature } from '@solana/kit'
import type { Connection } from './connect.ts'

/** A token account's balance before and after a transaction. */
export interface TokenChange {
  account: Address
  mint: Address
  owner: Address | undefined
  decimals: number
  change: bigint
}

/** A confirmed transaction. */
export interface Landed {
  slot: bigint
  /** In epoch seconds. */
  time: bigint | null
  payer: Address
  fee: bigint
  error: unknown
  logs: readonly string[]
  /** Each is followed by those that it invoked. `data` is base58. */
  instructions: { program: Address; accounts: Address[]; data: string }[]
  /** The program of each instruction of the message. */
  programs: Address[]
  /** How much each account's lamports rose. */
  lamports: Map<Address, bigint>
  tokens: TokenChange[]
}

/** Undefined if the node has no such confirmed transaction. */
export async function readLanded({ rpc }: Connection, signature: string): Promise<Landed | undefined> {
  const config = { encoding: 'json', maxSupportedTransactionVersion: 1 } as const
  const found = await rpc.getTransaction(signature as Signature, config).send()
  if (!found?.meta) return undefined
  const { meta, transaction } = found
  const { writable = [], readonly = [] } = meta.loadedAddresses ?? {}
  const keys = [...transaction.message.accountKeys, ...writable, ...readonly]
  const key = (index: number): Address => keys[index] as Address

  const tokens = new Map<string, TokenChange>()
  const sides = [
    { balances: meta.preTokenBalances, sign: -1n },
    { balances: meta.postTokenBalances, sign: 1n },
  ]
  for (const { balances, sign } of sides) {
    for (const { accountIndex, mint, owner, uiTokenAmount } of balances ?? []) {
      // An account that changes hands counts against its old owner, and for its new one.
      const id = `${accountIndex} ${mint} ${owner}`
      const change = (tokens.get(id)?.change ?? 0n) + sign * BigInt(uiTokenAmount.amount)
      tokens.set(id, { account: key(accountIndex), mint, owner, decimals: uiTokenAmount.decimals, change })
    }
  }
  const outer = transaction.message.instructions
  const invokedBy = (at: number) => meta.innerInstructions?.find(({ index }) => index === at)?.instructions ?? []
  const rise = (index: number): bigint => (meta.postBalances[index] ?? 0n) - (meta.preBalances[index] ?? 0n)
  return {
    slot: found.slot,
    time: found.blockTime,
    payer: key(0),
    fee: meta.fee,
    error: meta.err,
    logs: meta.logMessages ?? [],
    instructions: outer
      .flatMap((instruction, at) => [instruction, ...invokedBy(at)])
      .map(({ programIdIndex, accounts, data }) => ({
        program: key(programIdIndex),
        accounts: accounts.map(key),
        data,
      })),
    programs: outer.map(({ programIdIndex }) => key(programIdIndex)),
    lamports: new Map(keys.map((address, index) => [address, rise(index)])),
    tokens: [...tokens.values()],
  }
}
