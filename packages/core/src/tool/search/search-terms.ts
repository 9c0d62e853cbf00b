import { stemmer } from 'stemmer'
import { splitIdentifier } from './tool-text.ts'

const STOP_WORDS = new Set(
  `a about also am an and any are as at be been but by can could did do does for from had has have he her his how i if in
  into is it its like me my need of on or our please she should so some than that the their them then there these they
  this those to want was we were what when where which while who will with would you your s t d m ll re ve`.split(
    /\s+/,
  ),
)
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu
const ROOT_LETTERS = 4

/**
 * The terms by which a text is matched: each word's stem, and its first letters, which join what a stemmer leaves apart
 * ("convert", "conversion"). Scripts written without spaces give overlapping pairs of characters.
 */
export function searchTerms(text: string): string[] {
  const plain = splitIdentifier(text)
    .replace(UNSPACED, toPairs)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
  const words = (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word))
  return words.map(stemmer).flatMap((stem) => (stem.length > ROOT_LETTERS ? [stem, stem.slice(0, ROOT_LETTERS)] : stem))
}

function toPairs(run: string): string {
  const characters = [...run]
  const pairs = characters.slice(1).map((character, at) => characters[at] + character)
  return ` ${pairs.join(' ') || run} `
}
