import { type Asset, CapstanError, inertText, suggest } from '@capstan/core'
import { type Address, isAddress } from '@solana/kit'
import { getMintDecoder, type Mint, TOKEN_PROGRAM_ADDRESS } from '@solana-program/token-2022'
import { type Account, readAccount } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import type { Settings } from '../options.ts'
import { findNamed, refuseBadAddress } from './address.ts'
import { DOLLARS, KNOWN_TOKENS } from './known-tokens.ts'
import { isMint } from './token-account.ts'

/** SOL or a mint. */
export interface Token {
  /** A listed token's symbol. Any other goes by its mint, so that it cannot pass for another. */
  asset: string
  /** For SOL, that of wrapped SOL. */
  mint: Address
  decimals: number
  program: Address
}

export const SOL: Token = {
  asset: 'SOL',
  mint: 'So11111111111111111111111111111111111111112' as Address,
  decimals: 9,
  program: TOKEN_PROGRAM_ADDRESS,
}

export const isSol = ({ mint }: Pick<Token, 'mint'>): boolean => mint === SOL.mint
export const isListed = ({ asset, mint }: Token): boolean => asset !== mint

/** The symbols in use. The user's own replace those built in. */
function listed({ tokens = {} }: Settings): Record<string, string> {
  const known = Object.entries(KNOWN_TOKENS).filter(([symbol]) => !findNamed(tokens, symbol))
  return { SOL: SOL.mint, ...Object.fromEntries(known), ...tokens }
}

/** What results and limits call a mint. */
export function assetOf(settings: Settings, mint: string): string {
  return Object.entries(listed(settings)).find(([, address]) => address === mint)?.[0] ?? mint
}

/** The mint that a symbol or an address means. */
export function mintOf(settings: Settings, given = 'SOL'): Address {
  const text = given.trim().replace(/^\$/, '')
  if (isAddress(text)) return text
  const [, mint] = findNamed(listed(settings), text) ?? []
  if (mint) return mint
  refuseBadAddress(text)
  throw new CapstanError('UNKNOWN_TOKEN', `"${inertText(text)}" is not a listed token on Solana.`, {
    hint: `Give its mint address, or add it to \`tokens\`. ${suggest(text, Object.keys(listed(settings)))}`,
  })
}

export function toToken(settings: Settings, account: Account): Token {
  const { address: mint, program, data } = account
  if (!isMint(account)) {
    throw new CapstanError('NOT_A_TOKEN', `${mint} is not a token's mint on this cluster.`, {
      hint: 'Check the address and `rpcUrl`.',
    })
  }
  const { decimals } = getMintDecoder().decode(data.subarray(0, 82))
  return { asset: assetOf(settings, mint), mint, decimals, program }
}

/** A token by its symbol or mint, with the mint's state. SOL, the default, has none. */
export async function readToken(connection: Connection, text?: string): Promise<{ token: Token; state?: Mint }> {
  const mint = mintOf(connection.settings, text)
  if (isSol({ mint })) return { token: SOL }
  const account = await readAccount(connection, mint)
  const token = toToken(connection.settings, account)
  try {
    return { token, state: getMintDecoder().decode(account.data) }
  } catch (cause) {
    throw new CapstanError('NOT_SUPPORTED', `${token.asset} has an extension that this version cannot read.`, { cause })
  }
}

/** A token as the runtime knows it. */
export function toAsset(token: Token): Asset {
  if (isSol(token)) return { asset: token.asset }
  const dollar = DOLLARS.includes(token.asset.toUpperCase())
  return { asset: token.asset, address: token.mint, ...(dollar && { dollar }) }
}
