import { expect, test } from 'vitest'
import { KEYS, SIGNATURE } from '../../../test/unlisted-keys.ts'
import { EXAMPLES } from '../examples.ts'
import { findSecret } from './find-secret.ts'

const { evm, hex, solana, solanaFile, phrase } = KEYS
const HASH = `0x${'5e'.repeat(32)}`
const numbered = phrase.split(' ').map((word, at) => `${at + 1}. ${word.toUpperCase()}`)

test.each([
  ...Object.values(KEYS),
  `balance of ${evm}`,
  `PRIVATE_KEY=${evm}`,
  `tx ${hex}`,
  `send a transaction from ${evm}`,
  `my private key hash: ${evm}`,
  `tx ${HASH} was signed by ${evm}`,
  `지갑${evm}`,
  evm.slice(0, -1),
  `${evm}0`,
  evm.toUpperCase(),
  `tx ${solana}`,
  `"${solana}".`,
  solana.slice(0, -1),
  solana.slice(0, 60),
  `${solana}x`,
  solanaFile.replaceAll(',', ',\n  '),
  `import ${phrase} please`,
  phrase.replace('sausage', 'sausge'),
  numbered.join('\n'),
  `xprv${'9s21Z'.repeat(21)}`,
  `5H${'ueCGU8r'.repeat(7)}`,
])('%s is refused', (text) => {
  expect(findSecret(text)).toMatch(/not stored or sent/)
})

test.each([
  ...EXAMPLES,
  SIGNATURE,
  `tx ${HASH}`,
  `Transaction hash: ${HASH}`,
  `Did ${HASH} go through?`,
  `https://basescan.org/tx/${HASH}`,
  '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266',
  'EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v',
  `decode 0x70a08231${'0'.repeat(24)}${'ab'.repeat(20)}`,
  'What is a private key, and how does a seed phrase make one?',
  'Please tell me about the market price trend this month, then check if there is any risk that you can find',
])('%s is let through', (text) => {
  expect(findSecret(text)).toBeUndefined()
})
