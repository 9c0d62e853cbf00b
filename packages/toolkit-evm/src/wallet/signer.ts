import { CapstanError, registerSecret } from '@capstan/core'
import { type Address, getAddress, type Hex, isAddress } from 'viem'
import type { Networks } from '../network/context.ts'
import type { Account } from '../network/options.ts'

/** The account that signs for a user. No error from here quotes what it was given. */
export async function signerOf({ options: { wallet } }: Networks, user: string | undefined): Promise<Account> {
  const signer = typeof wallet === 'function' ? await wallet(user) : wallet
  if (signer === undefined) {
    throw new CapstanError('NO_WALLET', 'This user has no wallet.', {
      hint: 'Set `wallet`. To read another account, give its address.',
    })
  }
  if (typeof signer === 'string') return fromKey(signer.trim().replace(/^0x/, ''))
  if (typeof signer.signTransaction !== 'function' || !isAddress(signer.address, { strict: false })) {
    throw new CapstanError('INVALID_WALLET', 'The wallet is not an account that can sign a transaction.', {
      hint: "Pass a local account, such as viem's privateKeyToAccount or toAccount makes.",
    })
  }
  return {
    address: getAddress(signer.address),
    signTransaction: (...args) => signer.signTransaction(...args),
    signTypedData: signer.signTypedData?.bind(signer),
  }
}

/** The address of a user's wallet. */
export async function ownAddress(networks: Networks, user: string | undefined): Promise<Address> {
  return (await signerOf(networks, user)).address
}

const usersByAccount = new WeakMap<Networks, Map<Address, Set<string | undefined>>>()

/** Whether `wallet` chooses by user, and has given this account to no other. */
export function isPersonal(networks: Networks, account: Address, user: string | undefined): boolean {
  const { wallet } = networks.options
  if (typeof wallet !== 'function' || wallet.length === 0) return false
  const accounts = usersByAccount.get(networks) ?? new Map()
  const users = (accounts.get(account) ?? new Set()).add(user)
  usersByAccount.set(networks, accounts.set(account, users))
  return user !== undefined && users.size === 1
}

async function fromKey(digits: string): Promise<Account> {
  registerSecret(digits)
  const { privateKeyToAccount } = await import('viem/accounts')
  try {
    return privateKeyToAccount(`0x${digits}` as Hex)
  } catch {
    throw new CapstanError('INVALID_WALLET', 'The private key is not valid.', { hint: 'It is 64 hex digits.' })
  }
}
