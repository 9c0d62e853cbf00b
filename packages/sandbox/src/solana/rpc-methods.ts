import {
  type Address,
  type EncodedAccount,
  getPublicKeyFromAddress,
  getSignatureFromTransaction,
  getTransactionSize,
  type MaybeEncodedAccount,
  verifySignature,
} from '@solana/kit'
import { heldBy, programOf } from './bank.ts'
import { fromWire, simulate } from './execute.ts'
import { BLOCKHASH_LIFE, type Ledger } from './ledger.ts'

type Commitment = { commitment?: string } | undefined

const FINALITY_SLOTS = 32
const STATUS_CACHE_SLOTS = 300
const MAX_TRANSACTION_BYTES = 1232
const CONTROLS = ['sandbox_skipSlots', 'sandbox_setPrice', 'sandbox_setFeed', 'sandbox_setAccount']

function toAccountInfo(account: EncodedAccount | MaybeEncodedAccount): object | null {
  if (!('data' in account)) return null
  const { data, executable, lamports, programAddress: owner } = account
  const encoded = [Buffer.from(data).toString('base64'), 'base64']
  return { data: encoded, executable, lamports: Number(lamports), owner, space: data.length }
}

/** The part of Solana's JSON-RPC that the toolkit uses, with accounts in base64 and transactions as JSON. */
export function rpcMethods(ledger: Ledger): Record<string, (...params: never[]) => unknown> {
  const { svm, landed } = ledger
  const slotOf = (config: Commitment): number =>
    ledger.slot() - ((config?.commitment ?? 'finalized') === 'finalized' ? FINALITY_SLOTS : 0)
  const inContext = (value: unknown): object => ({ context: { slot: ledger.slot() }, value })
  const infoOf = (address: Address): object | null => toAccountInfo(svm.getAccount(address))

  function statusOf(signature: string, searchHistory: boolean | undefined): object | null {
    const found = landed.get(signature)
    if (!found) return null
    const age = ledger.slot() - found.slot
    if (age > STATUS_CACHE_SLOTS && !searchHistory) return null
    const confirmationStatus = age >= FINALITY_SLOTS ? 'finalized' : 'confirmed'
    return { slot: found.slot, err: found.meta.err, confirmationStatus }
  }

  const controls = CONTROLS.map((name) => [name, (...params: unknown[]) => ledger.record(name, params)])
  return {
    ...Object.fromEntries(controls),
    getGenesisHash: () => ledger.genesisHash,
    getFirstAvailableBlock: () => 0,
    getEpochInfo: (config: Commitment) => ({ absoluteSlot: slotOf(config), blockHeight: slotOf(config), epoch: 0 }),
    getLatestBlockhash(config: Commitment) {
      const slot = slotOf(config)
      return inContext({ blockhash: ledger.blockhash(slot), lastValidBlockHeight: slot + BLOCKHASH_LIFE })
    },
    getRecentPrioritizationFees: () => [{ slot: ledger.slot(), prioritizationFee: 20_000 }],
    getMinimumBalanceForRentExemption: (size: number) => Number(svm.minimumBalanceForRentExemption(BigInt(size))),
    getBalance: (address: Address) => inContext(Number(svm.getBalance(address) ?? 0)),
    getAccountInfo: (address: Address) => inContext(infoOf(address)),
    getMultipleAccounts: (addresses: Address[]) => inContext(addresses.map(infoOf)),
    getTokenAccountsByOwner(owner: Address, { mint, programId }: { mint?: Address; programId?: Address }) {
      const owned = svm.getProgramAccounts(programId ?? programOf(svm, String(mint))).filter(({ address }) => {
        const held = heldBy(svm, address)
        return held?.owner === owner && (!mint || held.mint === mint)
      })
      return inContext(owned.map((account) => ({ pubkey: account.address, account: toAccountInfo(account) })))
    },
    getSignatureStatuses: (signatures: string[], config?: { searchTransactionHistory?: boolean }) =>
      inContext(signatures.map((signature) => statusOf(signature, config?.searchTransactionHistory))),
    getTransaction: (signature: string) => landed.get(signature) ?? null,
    simulateTransaction(wire: string, config?: { accounts?: { addresses: Address[] } }) {
      const { changed, ...result } = simulate(ledger, fromWire(wire))
      const after = (address: Address) => changed.find((each) => each.address === address) ?? svm.getAccount(address)
      const accounts = config?.accounts?.addresses.map((address) => (result.err ? null : toAccountInfo(after(address))))
      return inContext({ ...result, accounts: accounts ?? null })
    },
    /** As with `skipPreflight`: what cannot land is taken, and never seen again. */
    async sendTransaction(wire: string) {
      const sent = fromWire(wire)
      if (getTransactionSize(sent) > MAX_TRANSACTION_BYTES) throw new Error('The transaction is too large.')
      for (const [signer, signature] of Object.entries(sent.signatures)) {
        const key = await getPublicKeyFromAddress(signer as Address)
        const isSigned = signature && (await verifySignature(key, signature, sent.messageBytes))
        if (!isSigned) throw new Error('Transaction signature verification failure')
      }
      // What cannot be read must not enter the history, which every later process applies.
      simulate(ledger, sent)
      ledger.record('sendTransaction', [wire])
      return getSignatureFromTransaction(sent)
    },
  }
}
