import { CapstanError } from '@capstan/core'
import { isOffCurveAddress } from '@solana/kit'
import { resolveAddress } from '../asset/address.ts'
import { isMint, tokenStateOf } from '../asset/token-account.ts'
import { type Account, readAccount, SYSTEM_PROGRAM } from '../node/accounts.ts'
import type { Drafting } from './plan.ts'

/** Someone who may be paid. */
export interface Recipient extends Account {
  /** The name, for a contact. */
  contact: string | undefined
}

/** Resolves a recipient, and refuses those with whom money is usually lost. */
export async function readRecipient({ connection, from }: Drafting, text: string): Promise<Recipient> {
  const address = resolveAddress(connection.settings, text)
  const account = await readAccount(connection, address)
  const contact = Object.entries(connection.settings.contacts ?? {}).find(([, listed]) => listed === address)?.[0]
  const refuse = (problem: string, hint = "Give the address of the recipient's wallet."): CapstanError =>
    new CapstanError('UNSAFE_RECIPIENT', `${address} ${problem}.`, { hint })
  const owner = tokenStateOf(account)?.owner
  const isSystem = account.program === SYSTEM_PROGRAM

  if (address === from) throw refuse('is this wallet itself')
  if (isMint(account)) throw refuse("is a token's mint: what goes there is lost")
  if (owner) throw refuse('is a token account, not a wallet', `Its owner is ${owner}.`)
  if (account.executable) throw refuse('is a program: what goes there is lost')
  if (isSystem && account.data.length > 0) throw refuse('is a durable nonce account, not a wallet')
  if (!contact && (!isSystem || isOffCurveAddress(address))) {
    throw refuse(
      'is mistyped, or is controlled by a program',
      'If it is a vault that can receive funds, list it in `contacts`.',
    )
  }
  return { ...account, contact }
}
