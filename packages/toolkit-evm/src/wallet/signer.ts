import { CapstanError, registerSecret } from '@capstan/core'
import { getAddress, type Hex, isAddress, type LocalAccount } from 'viem'
import type { Networks } from '../network/context.ts'

/** The part of a viem account that the wallet uses. */
export type Account = Pick<LocalAccount, 'address' | 'signTransaction'>

/** The account that signs for a user. No error from here quotes what it was given. */
export async function signerOf({ options: { wallet } }: Networks, user: string | undefined): Promise<Account> {
  const signer = typeof wallet === 'function' ? await wallet(user) : wallet
  if (signer === undefined) throw new CapstanError('NO_WALLET', 'This user has no wallet.')
  if (typeof signer === 'string') return fromKey(signer.trim().replace(/^0x/, ''))
  if (typeof signer.signTransaction !== 'function' || !isAddress(signer.address, { strict: false })) {
    throw new CapstanError('INVALID_WALLET', 'The wallet is not an account that can sign a transaction.', {
      hint: "Pass a local account, such as viem's privateKeyToAccount or toAccount makes.",
    })
  }
  return { address: getAddress(signer.address), signTransaction: (...args) => signer.signTransaction(...args) }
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
