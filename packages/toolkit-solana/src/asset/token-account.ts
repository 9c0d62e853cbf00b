import { type Address, unwrapOption } from '@solana/kit'
import {
  type ExtensionArgs,
  findAssociatedTokenPda,
  getTokenDecoder,
  getTokenSize,
  type Mint,
  TOKEN_2022_PROGRAM_ADDRESS,
  TOKEN_PROGRAM_ADDRESS,
  type Token as TokenState,
} from '@solana-program/token-2022'
import { type Account, toAccount } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'

export const TOKEN_PROGRAMS: readonly Address[] = [TOKEN_PROGRAM_ADDRESS, TOKEN_2022_PROGRAM_ADDRESS]

const MINT_SIZE = 82
// An account with extensions is longer, and says in the next byte what it is.
const ACCOUNT_SIZE = 165
const MULTISIG_SIZE = 355

/** What a mint's extension adds to each of its accounts. */
const ACCOUNT_EXTENSIONS: Partial<Record<ExtensionArgs['__kind'], ExtensionArgs>> = {
  TransferFeeConfig: { __kind: 'TransferFeeAmount', withheldAmount: 0 },
  NonTransferable: { __kind: 'NonTransferableAccount' },
  TransferHook: { __kind: 'TransferHookAccount', transferring: false },
  PausableConfig: { __kind: 'PausableAccount' },
}

function isKind({ program, data }: Account, { size, tag }: { size: number; tag: number }): boolean {
  if (!TOKEN_PROGRAMS.includes(program) || data.length === MULTISIG_SIZE) return false
  return data.length === size || data[ACCOUNT_SIZE] === tag
}

export const isMint = (account: Account): boolean => isKind(account, { size: MINT_SIZE, tag: 1 })

/** A token account's state, without its extensions. Undefined for any other account. */
export function tokenStateOf(account: Account): TokenState | undefined {
  if (!isKind(account, { size: ACCOUNT_SIZE, tag: 2 })) return undefined
  return getTokenDecoder().decode(account.data.subarray(0, ACCOUNT_SIZE))
}

/** The address of an owner's associated account for a token. */
export async function associatedAccount(owner: Address, token: { mint: Address; program: Address }): Promise<Address> {
  return (await findAssociatedTokenPda({ owner, mint: token.mint, tokenProgram: token.program }))[0]
}

/** The size in bytes of a new associated account. */
export function associatedSize(program: Address, mint: Mint | undefined): number {
  if (!mint || program !== TOKEN_2022_PROGRAM_ADDRESS) return ACCOUNT_SIZE
  const added = (unwrapOption(mint.extensions) ?? []).flatMap(({ __kind }) => ACCOUNT_EXTENSIONS[__kind] ?? [])
  return getTokenSize([{ __kind: 'ImmutableOwner' }, ...added])
}

/** An owner's units by mint, over all of their token accounts: those of one mint, or else all. */
export async function readHoldings({ rpc }: Connection, owner: Address, mint?: Address): Promise<Map<Address, bigint>> {
  const filters = mint ? [{ mint }] : TOKEN_PROGRAMS.map((programId) => ({ programId }))
  const replies = await Promise.all(
    filters.map((filter) => rpc.getTokenAccountsByOwner(owner, filter, { encoding: 'base64' }).send()),
  )
  const held = new Map<Address, bigint>()
  for (const { pubkey, account } of replies.flatMap(({ value }) => value)) {
    const state = tokenStateOf(toAccount(pubkey, account))
    if (state?.amount) held.set(state.mint, (held.get(state.mint) ?? 0n) + state.amount)
  }
  return held
}
