import { CapstanError } from '@capstan/core'
import {
  type Address,
  type AddressesByLookupTableAddress,
  appendTransactionMessageInstructions,
  type Blockhash,
  compileTransaction,
  compressTransactionMessageUsingAddressLookupTables,
  createTransactionMessage,
  getAddressDecoder,
  getArrayDecoder,
  type Instruction,
  isTransactionWithinSizeLimit,
  pipe,
  setTransactionMessageComputeUnitLimit,
  setTransactionMessageComputeUnitPrice,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
  type Transaction,
} from '@solana/kit'
import { readAccounts } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import type { Plan } from './plan.ts'

/** What a plan lacks to be a transaction. */
export interface Envelope {
  /** The action's key. Without it, two equal payments under one blockhash would be one transaction. */
  memo: string
  lifetime: { blockhash: Blockhash; lastValidBlockHeight: bigint }
  computeUnits: number
  tables: AddressesByLookupTableAddress
}

const MEMO_PROGRAM = 'MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr' as Address
const LOOKUP_TABLE_PROGRAM = 'AddressLookupTab1e1111111111111111111111111'
const TABLE_HEADER_BYTES = 56

/** Lookup tables as the user's own node has them. A service's copy could make an index mean another account. */
export async function readTables(connection: Connection, addresses: Address[]): Promise<AddressesByLookupTableAddress> {
  const entries = getArrayDecoder(getAddressDecoder(), { size: 'remainder' })
  const tables = (await readAccounts(connection, addresses)).filter(({ program }) => program === LOOKUP_TABLE_PROGRAM)
  return Object.fromEntries(tables.map(({ address, data }) => [address, entries.decode(data, TABLE_HEADER_BYTES)]))
}

/** The unsigned transaction, and the program of each of its instructions. */
export function compile(plan: Plan, envelope: Envelope): { transaction: Transaction; programs: Address[] } {
  const { lifetime, computeUnits, tables } = envelope
  const steps = plan.steps.map(
    ({ program, accounts, data }): Instruction => ({
      programAddress: program,
      accounts,
      data: Buffer.from(data, 'base64'),
    }),
  )
  const memo = { programAddress: MEMO_PROGRAM, data: Buffer.from(envelope.memo) }
  // An account that requires a memo wants it just before the transfer.
  const instructions = steps.toSpliced(-1, 0, memo)
  const unitPrice = (plan.priorityFee * 1_000_000n) / BigInt(computeUnits)
  const message = pipe(
    createTransactionMessage({ version: 0 }),
    (draft) => setTransactionMessageFeePayer(plan.from, draft),
    (draft) => setTransactionMessageLifetimeUsingBlockhash(lifetime, draft),
    (draft) => setTransactionMessageComputeUnitLimit(computeUnits, draft),
    (draft) => setTransactionMessageComputeUnitPrice(unitPrice, draft),
    (draft) => appendTransactionMessageInstructions(instructions, draft),
    (draft) => compressTransactionMessageUsingAddressLookupTables(draft, tables),
  )
  const transaction = compileTransaction(message)
  if (isTransactionWithinSizeLimit(transaction)) {
    return { transaction, programs: message.instructions.map(({ programAddress }) => programAddress) }
  }
  throw new CapstanError('NO_ROUTE', 'The route does not fit in one transaction.', { hint: 'Swap a smaller amount.' })
}
