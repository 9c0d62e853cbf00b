import { type Address, getAddressDecoder, lamports, type ReadonlyUint8Array } from '@solana/kit'
import { TOKEN_2022_PROGRAM_ADDRESS, TOKEN_PROGRAM_ADDRESS } from '@solana-program/token-2022'
import type { LiteSVM } from 'litesvm'

/** A token account's holding. */
export interface Held {
  mint: Address
  owner: Address
  units: bigint
}

export const SYSTEM_PROGRAM = '11111111111111111111111111111111' as Address
const TOKEN_PROGRAMS: Address[] = [TOKEN_PROGRAM_ADDRESS, TOKEN_2022_PROGRAM_ADDRESS]

const TOKEN_ACCOUNT_SIZE = 165
const DECIMALS_OFFSET = 44

/** Writes an account that holds just its rent. */
export function put(svm: LiteSVM, address: string, program: string, data: ReadonlyUint8Array): void {
  const space = BigInt(data.length)
  svm.setAccount({
    address: address as Address,
    programAddress: program as Address,
    data: Uint8Array.from(data),
    lamports: lamports(svm.minimumBalanceForRentExemption(space)),
    executable: false,
    space,
  })
}

/** An account's data, empty if there is none. */
export function dataOf(svm: LiteSVM, address: string): Buffer {
  const account = svm.getAccount(address as Address)
  return Buffer.from(account.exists ? account.data : [])
}

/** The program that owns an account. */
export function programOf(svm: LiteSVM, address: string): Address {
  const account = svm.getAccount(address as Address)
  return account.exists ? account.programAddress : SYSTEM_PROGRAM
}

export const decimalsOf = (svm: LiteSVM, mint: string): number => dataOf(svm, mint).readUInt8(DECIMALS_OFFSET)

/** What an address holds, if it is a token account. */
export function heldBy(svm: LiteSVM, address: Address): Held | undefined {
  if (!TOKEN_PROGRAMS.includes(programOf(svm, address))) return undefined
  const data = dataOf(svm, address)
  if (data.length !== TOKEN_ACCOUNT_SIZE && data[TOKEN_ACCOUNT_SIZE] !== 2) return undefined
  const decoder = getAddressDecoder()
  return { mint: decoder.decode(data), owner: decoder.decode(data, 32), units: data.readBigUInt64LE(64) }
}
