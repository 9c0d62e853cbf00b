import { createPrivateKey, createPublicKey } from 'node:crypto'
import { fromBase58 } from '@exodus/bytes/base58.js'

const KEY_BYTES = 64
const SEED_BYTES = 32
const BASE58 = /(?<![A-Za-z\d])[1-9A-HJ-NP-Za-km-z]{56,100}/g
const BASE58_LENGTHS = [86, 87, 88]
const HEX = /(?<![\da-f])[\da-f]{128}(?![\da-f])/gi
const NUMBER_LIST = /\d+(?:\s*,\s*\d+)*/g
const ED25519_PKCS8_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex')
/** Enough to rule out chance, and few enough that a key with a damaged end is still known. */
const COMPARED_BYTES = 4

/** The second half of a key is the public key of its first. That of a signature is not. */
function isKeyPair(bytes: Uint8Array): boolean {
  if (bytes.length !== KEY_BYTES) return false
  const key = Buffer.concat([ED25519_PKCS8_HEADER, bytes.subarray(0, SEED_BYTES)])
  const signer = createPrivateKey({ key, format: 'der', type: 'pkcs8' })
  const publicKey = createPublicKey(signer).export({ format: 'der', type: 'spki' }).subarray(-SEED_BYTES)
  return publicKey.subarray(0, COMPARED_BYTES).equals(bytes.subarray(SEED_BYTES, SEED_BYTES + COMPARED_BYTES))
}

/** The text at each length that a key can have, in case its end was cut off or added to. */
const readingsOf = (base58: string): Uint8Array[] =>
  BASE58_LENGTHS.map((length) => fromBase58(base58.slice(0, length).padEnd(length, '1')))

function isKeyFile(list: string): boolean {
  const numbers = list.split(',').map(Number)
  return [SEED_BYTES, KEY_BYTES].includes(numbers.length) && numbers.every((number) => number < 256)
}

/** Whether a text has a Solana key in base58, in hex, or as the list of bytes in a key file. */
export function holdsSolanaKey(text: string): boolean {
  const all = (pattern: RegExp): string[] => text.match(pattern) ?? []
  return (
    all(NUMBER_LIST).some(isKeyFile) ||
    all(BASE58).flatMap(readingsOf).some(isKeyPair) ||
    all(HEX).some((hex) => isKeyPair(Buffer.from(hex, 'hex')))
  )
}
