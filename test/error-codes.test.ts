import { relative } from 'node:path'
import { Visitor } from 'oxc-parser'
import { expect, test } from 'vitest'
import { documentedCodes } from '../scripts/docs/error-index.ts'
import { packages } from '../scripts/packages.ts'
import { root } from '../scripts/workspace.mjs'
import { parseFile, sourceFiles } from './source-files.ts'

// Codes also travel through tables and helper functions, so any text LIKE_THIS counts as one unless it is listed here.
const ENVIRONMENT_VARIABLE = /^([A-Z]+_)?(API_KEY|API_SECRET|ACCESS_TOKEN|BASE_URL|RPC_URL|CUSTOM_HEADERS)$|^LC_ALL$/
const FOREIGN_CODE =
  /^(ENOENT|(WS_|UND_)?ERR_\w+|STOP_LOSS(_LIMIT)?|DOMAIN_SEPARATOR|INSUFFICIENT_OUTPUT_AMOUNT|PRICE_FILTER|LOT_SIZE|PARTIALLY_FILLED)$/

/** Every text in capitals, and whether it stands where only an error code would. */
function wordsOf(file: string) {
  const words: { word: string; isCode: boolean; file: string }[] = []
  const places: { start: number; end: number }[] = []
  new Visitor({
    NewExpression: ({ callee, arguments: [first] }) => void (callee.name === 'CapstanError' && places.push(first)),
    Property: ({ key, value }) => void (key.name === 'code' && places.push(value)),
    Literal({ value, start }) {
      if (typeof value !== 'string' || !/^[A-Z][A-Z0-9_]+[A-Z]$/.test(value)) return
      const isCode = value.includes('_') || places.some((place) => place.start <= start && start < place.end)
      words.push({ word: value, isCode, file: relative(root, file) })
    },
  }).visit(parseFile(file).program)
  return words
}

const words = packages.flatMap(({ folder }) => sourceFiles(folder)).flatMap(wordsOf)
const documented = new Set(documentedCodes().map(({ code }) => code))

test('every code that the source raises is documented', () => {
  const raised = words.filter(
    ({ word, isCode }) => isCode && !ENVIRONMENT_VARIABLE.test(word) && !FOREIGN_CODE.test(word),
  )
  const missing = raised.filter(({ word }) => !documented.has(word)).map(({ word, file }) => `${word} in ${file}`)
  expect(raised.length).toBeGreaterThan(0)
  expect([...new Set(missing)], 'Add it to the "Error codes" table of its page').toEqual([])
})

test('every documented code is in the source', () => {
  expect(documented.size).toBeGreaterThan(0)
  expect([...documented].filter((code) => !words.some(({ word }) => word === code))).toEqual([])
})
