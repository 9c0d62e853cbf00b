import { readFile, stat } from 'node:fs/promises'
import { CapstanError, registerSecret } from '@capstan/core'
import { type Address, createKeyPairSignerFromBytes, getBase58Codec, isAddress } from '@solana/kit'
import type { KitSigner, Settings } from '../options.ts'

const KEY_BYTES = 64
const MAX_FILE_BYTES = 4096
const FORMS = 'Give the JSON file of solana-keygen, or the base58 key that a wallet exports.'
const usersByAccount = new WeakMap<Settings, Map<string, Set<string | undefined>>>()

/** The signer of a user's wallet. No error from here quotes what it was given. */
export async function signerOf({ wallet }: Settings, user: string | undefined): Promise<KitSigner> {
  const given = typeof wallet === 'function' ? await wallet(user) : wallet
  if (given === undefined) {
    throw new CapstanError('NO_WALLET', 'This user has no Solana wallet.', {
      hint: 'Set `wallet`. To read another account, give its address.',
    })
  }
  if (typeof given === 'string') return fromKey(given.trim())
  const { file, address, signTransactions } = (given ?? {}) as Partial<KitSigner & { file: string }>
  if (typeof file === 'string') return fromKey(await readKeyFile(file))
  if (typeof signTransactions === 'function' && isAddress(String(address))) return given as KitSigner
  throw invalid('The Solana wallet is neither a key, a { file } nor a signer with signTransactions.')
}

export async function ownAddress(settings: Settings, user: string | undefined): Promise<Address> {
  return (await signerOf(settings, user)).address as Address
}

/** Whether `wallet` chooses by user, and has given this account to no other. */
export function isPersonal(settings: Settings, account: string, user: string | undefined): boolean {
  if (typeof settings.wallet !== 'function' || settings.wallet.length === 0) return false
  const accounts = usersByAccount.get(settings) ?? new Map()
  const users = (accounts.get(account) ?? new Set()).add(user)
  usersByAccount.set(settings, accounts.set(account, users))
  return user !== undefined && users.size === 1
}

async function readKeyFile(path: string): Promise<string> {
  function unreadable({ code }: NodeJS.ErrnoException): never {
    throw invalid(`The Solana key file cannot be read (${code}).`, 'Check its path.')
  }
  const found = await stat(path).catch(unreadable)
  if (!found.isFile() || found.size > MAX_FILE_BYTES) throw invalid('The Solana key file is not a file of one key.')
  const bytes = await readFile(path).catch(unreadable)
  // Windows PowerShell writes UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).trim()
}

async function fromKey(text: string): Promise<KitSigner> {
  registerSecret(text)
  const bytes = decodeKey(text)
  if (bytes.length !== KEY_BYTES) {
    const guess = bytes.length === 32 ? ' It may be an address.' : ''
    throw invalid(`The Solana key has ${bytes.length} bytes, not ${KEY_BYTES}.${guess}`)
  }
  registerSecret(getBase58Codec().decode(bytes))
  registerSecret(bytes.join())
  return createKeyPairSignerFromBytes(bytes).catch(() => {
    throw invalid('The two halves of the Solana key do not belong together.', 'Copy it again from its source.')
  })
}

function decodeKey(text: string): Uint8Array {
  if (/^[1-9A-HJ-NP-Za-km-z]{1,200}$/.test(text)) return Uint8Array.from(getBase58Codec().encode(text))
  const numbers = /^\[[\d\s,]*\]$/.test(text) ? text.match(/\d+/g)?.map(Number) : undefined
  if (numbers?.every((byte) => byte < 256)) return Uint8Array.from(numbers)
  if (/^(0x)?[0-9a-f]{64}$/i.test(text)) throw invalid('The Solana key is in hex, as an EVM key is.')
  if (/^([a-z]+\s+){11,23}[a-z]+$/.test(text)) throw invalid('The Solana key is a seed phrase.')
  if (/\.json$/i.test(text))
    throw invalid('The Solana key is a path.', 'Give it as { file }, or keyFile in capstan.yaml.')
  throw invalid('The Solana key is neither base58 nor a JSON list of bytes.')
}

const invalid = (message: string, hint = FORMS): CapstanError => new CapstanError('INVALID_WALLET', message, { hint })
