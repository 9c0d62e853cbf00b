import { type Address, getAddressEncoder, lamports } from '@solana/kit'
import {
  AccountState,
  type ExtensionArgs,
  findAssociatedTokenPda,
  getMintEncoder,
  getTokenEncoder,
  TOKEN_2022_PROGRAM_ADDRESS,
  TOKEN_PROGRAM_ADDRESS,
} from '@solana-program/token-2022'
import { LiteSVM } from 'litesvm'
import { accounts, LOOKUP_TABLE, tokens, WRAPPED_SOL } from './accounts.ts'
import { programOf, put, SYSTEM_PROGRAM } from './bank.ts'

interface Mint {
  address: string
  decimals: number
  /** The wallet's, in whole units. */
  held: bigint
  extensions?: { mint: ExtensionArgs[]; account: ExtensionArgs[] }
}

const SOL = 10n ** 9n
const POOL_HOLDS = 10n ** 9n
const pool = accounts.pool as Address
const fee = { epoch: 0, maximumFee: 2n ** 63n, transferFeeBasisPoints: 500 }
const taxed: Mint['extensions'] = {
  mint: [
    {
      __kind: 'TransferFeeConfig',
      transferFeeConfigAuthority: pool,
      withdrawWithheldAuthority: pool,
      withheldAmount: 0,
      olderTransferFee: fee,
      newerTransferFee: fee,
    },
    { __kind: 'PermanentDelegate', delegate: pool },
  ],
  account: [{ __kind: 'ImmutableOwner' }, { __kind: 'TransferFeeAmount', withheldAmount: 0 }],
}
const MINTS: Mint[] = [
  { address: tokens.USDC, decimals: 6, held: 100_000n },
  { address: tokens.USDT, decimals: 6, held: 100_000n },
  { address: tokens.JUP, decimals: 6, held: 10_000n },
  { address: tokens.MEME, decimals: 5, held: 50_000_000n },
  { address: tokens.TAXED, decimals: 6, held: 1000n, extensions: taxed },
]

/** An owner's associated account for a mint. */
export async function tokenAccountOf(svm: LiteSVM, owner: string, mint: string): Promise<Address> {
  const seeds = { owner: owner as Address, mint: mint as Address, tokenProgram: programOf(svm, mint) }
  return (await findAssociatedTokenPda(seeds))[0]
}

/** The runtime as every sandbox begins. The node in front of it checks signatures, blockhashes and repeats. */
export async function genesis(): Promise<LiteSVM> {
  const svm = new LiteSVM().withNativeMints().withSigverify(false).withBlockhashCheck(false).withTransactionHistory(0n)
  svm.warpToSlot(1000n)
  for (const [name, address] of Object.entries(accounts)) {
    const held = lamports((name === 'wallet' ? 1000n : 1n) * SOL)
    const empty = { data: new Uint8Array(), space: 0n, executable: false }
    svm.setAccount({ ...empty, address: address as Address, programAddress: SYSTEM_PROGRAM, lamports: held })
  }
  const vaults = [await openWrappedVault(svm)]
  for (const mint of MINTS) {
    createMint(svm, mint)
    await openAccount(svm, accounts.wallet, mint)
    vaults.push(await openAccount(svm, pool, { ...mint, held: POOL_HOLDS }))
  }
  createLookupTable(svm, vaults)
  return svm
}

function createMint(svm: LiteSVM, { address, decimals, held, extensions }: Mint): void {
  const data = getMintEncoder().encode({
    mintAuthority: null,
    freezeAuthority: null,
    supply: (held + POOL_HOLDS) * 10n ** BigInt(decimals),
    decimals,
    isInitialized: true,
    extensions: extensions?.mint ?? null,
  })
  put(svm, address, extensions ? TOKEN_2022_PROGRAM_ADDRESS : TOKEN_PROGRAM_ADDRESS, data)
}

async function openAccount(svm: LiteSVM, owner: string, mint: Mint, isNative: bigint | null = null): Promise<Address> {
  const address = await tokenAccountOf(svm, owner, mint.address)
  const data = getTokenEncoder().encode({
    mint: mint.address as Address,
    owner: owner as Address,
    amount: mint.held * 10n ** BigInt(mint.decimals),
    delegate: null,
    delegatedAmount: 0,
    state: AccountState.Initialized,
    isNative,
    closeAuthority: null,
    extensions: mint.extensions?.account ?? null,
  })
  put(svm, address, programOf(svm, mint.address), data)
  return address
}

async function openWrappedVault(svm: LiteSVM): Promise<Address> {
  const held = 1_000_000n
  const rent = svm.minimumBalanceForRentExemption(165n)
  const address = await openAccount(svm, pool, { address: WRAPPED_SOL, decimals: 9, held }, rent)
  const vault = svm.getAccount(address)
  if (vault.exists) svm.setAccount({ ...vault, lamports: lamports(rent + held * SOL) })
  return address
}

function createLookupTable(svm: LiteSVM, addresses: Address[]): void {
  const header = Buffer.alloc(56)
  header.writeUInt32LE(1)
  header.writeBigUInt64LE(2n ** 64n - 1n, 4)
  const entries = addresses.map((address) => Buffer.from(getAddressEncoder().encode(address)))
  put(svm, LOOKUP_TABLE, 'AddressLookupTab1e1111111111111111111111111', Buffer.concat([header, ...entries]))
}
