import {
  type Address,
  compileTransaction,
  decompileTransactionMessage,
  type EncodedAccount,
  getAddressDecoder,
  getArrayDecoder,
  getBase58Decoder,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
  type Instruction,
  type SignatureBytes,
  type Transaction,
} from '@solana/kit'
import { FailedTransactionMetadata, type LiteSVM, type TransactionMetadata } from 'litesvm'
import { dataOf, decimalsOf, heldBy, programOf, SYSTEM_PROGRAM } from './bank.ts'
import { closeRoute, expandRoute, JUPITER, SLIPPAGE_ERROR } from './jupiter-program.ts'
import type { Prices } from './market.ts'

/** What transactions run on. `insideSwaps` are run by Jupiter's stand-in after each route. */
export interface Machine {
  svm: LiteSVM
  prices: Prices
  insideSwaps: Instruction[]
}

/** A transaction's result. `err` is as a node writes it. */
interface Result {
  err: unknown
  logs: string[]
  unitsConsumed: number
}

const FAILS: Instruction = { programAddress: SYSTEM_PROGRAM, data: Uint8Array.of(255) }
const EARLY_ERRORS = [
  'AccountInUse',
  'AccountLoadedTwice',
  'AccountNotFound',
  'ProgramAccountNotFound',
  'InsufficientFundsForFee',
]

export const fromWire = (wire: string): Transaction => getTransactionDecoder().decode(Buffer.from(wire, 'base64'))

export const tableEntries = (svm: LiteSVM, table: string): Address[] =>
  getArrayDecoder(getAddressDecoder(), { size: 'remainder' }).decode(dataOf(svm, table).subarray(56))

/** Reads a transaction, and puts what Jupiter's stand-in does in the place of each route. */
function load({ svm, prices, insideSwaps }: Machine, sent: Transaction) {
  const compiled = getCompiledTransactionMessageDecoder().decode(sent.messageBytes)
  const lookups = ('addressTableLookups' in compiled && compiled.addressTableLookups) || []
  const tables = Object.fromEntries(lookups.map(({ lookupTableAddress: at }) => [at, tableEntries(svm, at)]))
  const loaded = (kind: 'writableIndexes' | 'readonlyIndexes'): Address[] =>
    lookups.flatMap((lookup) => lookup[kind].map((index) => tables[lookup.lookupTableAddress]?.[index] as Address))
  const message = decompileTransactionMessage(compiled, { addressesByLookupTableAddress: tables })
  const instructions: readonly Instruction[] = message.instructions
  const groups = instructions.map((instruction) => {
    if (instruction.programAddress !== JUPITER) return [instruction]
    const transfers = expandRoute(svm, prices, instruction)
    return transfers ? [...transfers, ...insideSwaps] : [FAILS]
  })
  const expanded = compileTransaction({ ...message, instructions: groups.flat() } as typeof message)
  const signatures = Object.keys(expanded.signatures).map((signer) => [signer, new Uint8Array(64) as SignatureBytes])
  return {
    staticKeys: compiled.staticAccounts,
    loadedAddresses: { writable: loaded('writableIndexes'), readonly: loaded('readonlyIndexes') },
    instructions,
    groups,
    transaction: { ...expanded, signatures: Object.fromEntries(signatures) },
  }
}

function resultOf(outcome: TransactionMetadata | FailedTransactionMetadata, groups: Instruction[][]): Result {
  const failed = outcome instanceof FailedTransactionMetadata
  const meta = failed ? outcome.meta() : outcome
  const err = failed ? errorOf(outcome, groups) : null
  return { err, logs: meta.logs(), unitsConsumed: Number(meta.computeUnitsConsumed()) }
}

function errorOf(failure: FailedTransactionMetadata, groups: Instruction[][]): unknown {
  const error = failure.err()
  if (typeof error === 'number') return EARLY_ERRORS[error] ?? 'SanitizeFailure'
  if ('accountIndex' in error) return { InsufficientFundsForRent: { account_index: error.accountIndex } }
  if (!('err' in error)) return { DuplicateInstruction: error.index }
  const index = groups.flatMap((group, at) => group.map(() => at))[error.index]
  if (groups.flat()[error.index] === FAILS) return { InstructionError: [index, { Custom: SLIPPAGE_ERROR }] }
  const cause = error.err()
  return {
    InstructionError: [index, typeof cause === 'object' && 'code' in cause ? { Custom: cause.code } : 'GenericError'],
  }
}

/** Runs a transaction and keeps nothing. `changed` are the accounts as it would leave them. */
export function simulate(machine: Machine, sent: Transaction): Result & { changed: EncodedAccount[] } {
  const { transaction, instructions, groups } = load(machine, sent)
  const outcome = machine.svm.simulateTransaction(transaction)
  for (const instruction of instructions) closeRoute(machine.svm, instruction)
  if (outcome instanceof FailedTransactionMetadata) return { ...resultOf(outcome, groups), changed: [] }
  return { ...resultOf(outcome.meta(), groups), changed: outcome.postAccounts() }
}

/** Runs a transaction, and gives it as `getTransaction` does. Undefined for one that could not pay its fee. */
export function execute(
  machine: Machine,
  sent: Transaction,
): { meta: { err: unknown }; transaction: object } | undefined {
  const { svm } = machine
  const { transaction, instructions, groups, staticKeys, loadedAddresses } = load(machine, sent)
  const keys = [...staticKeys, ...loadedAddresses.writable, ...loadedAddresses.readonly]
  const balances = (): number[] => keys.map((key) => Number(svm.getBalance(key) ?? 0))
  const lamportsInAll = (): bigint => keys.reduce((sum, key) => sum + (svm.getBalance(key) ?? 0n), 0n)
  const before = { preBalances: balances(), preTokenBalances: tokenBalances(svm, keys) }
  const total = lamportsInAll()
  const { err, logs, unitsConsumed } = resultOf(svm.sendTransaction(transaction), groups)
  for (const instruction of instructions) closeRoute(svm, instruction)
  const fee = Number(total - lamportsInAll())
  if (fee === 0) return undefined

  const compile = ({ programAddress, accounts = [], data = new Uint8Array() }: Instruction): object => ({
    programIdIndex: keys.indexOf(programAddress),
    accounts: accounts.map(({ address }) => keys.indexOf(address)),
    data: getBase58Decoder().decode(data),
  })
  const innerInstructions = groups.flatMap((group, index) =>
    group.length > 1 ? { index, instructions: group.map(compile) } : [],
  )
  const after = { postBalances: balances(), postTokenBalances: tokenBalances(svm, keys) }
  const work = { innerInstructions, logMessages: logs, computeUnitsConsumed: unitsConsumed }
  const meta = { err, fee, loadedAddresses, ...before, ...after, ...work }
  return { meta, transaction: { message: { accountKeys: staticKeys, instructions: instructions.map(compile) } } }
}

function tokenBalances(svm: LiteSVM, keys: Address[]): object[] {
  return keys.flatMap((key, accountIndex) => {
    const held = heldBy(svm, key)
    if (!held) return []
    const uiTokenAmount = { amount: String(held.units), decimals: decimalsOf(svm, held.mint) }
    return { accountIndex, mint: held.mint, owner: held.owner, programId: programOf(svm, key), uiTokenAmount }
  })
}
