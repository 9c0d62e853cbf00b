import type { Address } from '@solana/kit'
import type { Connection } from './connect.ts'

/** An account. One that does not exist is empty, and the System program's. */
export interface Account {
  address: Address
  program: Address
  lamports: bigint
  data: Buffer
  executable: boolean
}

interface AccountInfo {
  owner: Address
  lamports: bigint
  data: readonly [string, string]
  executable: boolean
}

export const SYSTEM_PROGRAM = '11111111111111111111111111111111' as Address
const MAX_A_REQUEST = 100

export function toAccount(address: Address, info: AccountInfo | null | undefined): Account {
  if (!info?.lamports) return { address, program: SYSTEM_PROGRAM, lamports: 0n, data: Buffer.of(), executable: false }
  const { owner, lamports, data, executable } = info
  return { address, program: owner, lamports, data: Buffer.from(data[0], 'base64'), executable }
}

/** Up to 100 accounts are read at one instant. */
export async function readAccounts({ rpc }: Connection, addresses: readonly Address[]): Promise<Account[]> {
  const accounts: Account[] = []
  for (let start = 0; start < addresses.length; start += MAX_A_REQUEST) {
    const some = addresses.slice(start, start + MAX_A_REQUEST)
    const { value } = await rpc.getMultipleAccounts(some, { encoding: 'base64' }).send()
    accounts.push(...some.map((address, index) => toAccount(address, value[index])))
  }
  return accounts
}

export async function readAccount(connection: Connection, address: Address): Promise<Account> {
  return (await readAccounts(connection, [address]))[0] as Account
}

/** The lamports that an account of this many bytes must hold. */
export function rentFor({ rpc }: Connection, bytes: number): Promise<bigint> {
  return rpc.getMinimumBalanceForRentExemption(BigInt(bytes)).send()
}
