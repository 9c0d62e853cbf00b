import { mayHoldHexKey } from './hex-key.ts'
import { holdsSeedPhrase } from './seed-phrase.ts'
import { holdsSolanaKey } from './solana-key.ts'

/** An extended key of BIP-32, or a Bitcoin key in the wallet import format. */
const BITCOIN_KEY = /\b([xyzt]prv[1-9A-HJ-NP-Za-km-z]{100,}|(5[HJK]|[KL]\w)[1-9A-HJ-NP-Za-km-z]{49,50})\b/

/** Why a text must not be kept or sent, if it may hold a wallet's secret. The reason never quotes it. */
export function findSecret(text: string): string | undefined {
  if (holdsSeedPhrase(text)) return 'It looks like a seed phrase, so it was not stored or sent on.'
  if (holdsSolanaKey(text) || BITCOIN_KEY.test(text))
    return 'It looks like a private key, so it was not stored or sent on.'
  if (!mayHoldHexKey(text)) return undefined
  return 'It may hold a private key, so it was not stored or sent on. If that is the hash of a transaction, ask "tx 0x…".'
}
