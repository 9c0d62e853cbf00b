/** A key has 64 digits. One that lost or gained a few gives away as much. */
const KEY_SIZED = /(?<![\da-f])[\da-f]{56,68}(?![\da-f])/gi
const NAMED_BEFORE = /\b(tx|txn|txid|txhash|transaction|hash|block)( id| is)?["'`\s:=/#]+0x$/i
const NAMED_AFTER = /^\s+((go|went|gone) through|(is |been )?(confirmed|mined))\b/i
const WORD_FOR_KEY = /priv|secret|seed|mnemonic|(?<![a-z])(keys?|pk)(?![a-z])/i
const NAME_CHARS = 40

/** Nothing tells an EVM key from a hash, so such a value counts as a key unless the words beside it call it a hash. */
export function mayHoldHexKey(text: string): boolean {
  const speaksOfKey = WORD_FOR_KEY.test(text)
  return [...text.matchAll(KEY_SIZED)].some(({ 0: digits, index }) => {
    const before = text.slice(Math.max(0, index - NAME_CHARS), index)
    const after = text.slice(index + digits.length)
    const isCalledHash = NAMED_BEFORE.test(before) || (before.endsWith('0x') && NAMED_AFTER.test(after))
    return speaksOfKey || !isCalledHash
  })
}
