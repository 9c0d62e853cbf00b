import { createPrivateKey, createPublicKey, hash, sign } from 'node:crypto'
import { toBase58 } from '@exodus/bytes/base58.js'

const seed = hash('sha256', 'a wallet that no setting names', 'buffer')
const pkcs8 = Buffer.concat([Buffer.from('302e020100300506032b657004220420', 'hex'), seed])
const signer = createPrivateKey({ key: pkcs8, format: 'der', type: 'pkcs8' })
const pair = Buffer.concat([seed, createPublicKey(signer).export({ format: 'der', type: 'spki' }).subarray(-32)])

/** Secrets that are not configured, and so are not registered. */
export const KEYS = {
  evm: `0x${seed.toString('hex')}`,
  hex: seed.toString('hex'),
  solana: toBase58(pair),
  solanaHex: pair.toString('hex'),
  solanaFile: JSON.stringify([...pair]),
  phrase: 'legal winner thank year wave sausage worth useful legal winner thank yellow',
}

/** As long as a Solana key, and public. */
export const SIGNATURE = toBase58(sign(null, Buffer.from('a transaction'), signer))
