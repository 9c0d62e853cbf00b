import { wordlist } from '@scure/bip39/wordlists/english'

const SEED_WORDS = new Set(wordlist)
const SHORTEST_PHRASE = 12
const TYPOS = 1

/** Whether a text has an English BIP-39 phrase. Its checksum is not asked for, as a mistyped phrase is as secret. */
export function holdsSeedPhrase(text: string): boolean {
  const words = text.toLowerCase().match(/[a-z]+/g) ?? []
  const listedFrom = (start: number): number =>
    words.slice(start, start + SHORTEST_PHRASE).filter((word) => SEED_WORDS.has(word)).length
  return words.some((_, start) => listedFrom(start) >= SHORTEST_PHRASE - TYPOS)
}
