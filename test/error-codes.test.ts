import { relative } from 'node:path'
import { Visitor } from 'oxc-parser'
import { expect, test } from 'vitest'
import { errorCodes } from '../scripts/docs/error-reference.ts'
import { packages } from '../scripts/packages.ts'
import { parseFile, sourceFiles } from '../scripts/source-files.ts'
import { root } from '../scripts/workspace.mjs'

// Codes also travel through tables and helper functions, so any text LIKE_THIS counts as one unless it is listed here.
const ENVIRONMENT_VARIABLE =
  /^([A-Z]+_)?(API_KEY|API_SECRET|ACCESS_TOKEN|BASE_URL|RPC_URL|CUSTOM_HEADERS)$|^LC_ALL$|^CAPSTAN_/
const FOREIGN_CODE =
  /^(ENOENT|(WS_|UND_)?ERR_\w+|STOP_LOSS(_LIMIT)?|DOMAIN_SEPARATOR|INSUFFICIENT_OUTPUT_AMOUNT|PRICE_FILTER|LOT_SIZE|LIMIT_MAKER|PARTIALLY_FILLED)$/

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
const listed = Object.values(errorCodes()).flatMap(Object.keys)
const documented = new Set(listed)

test('every code that the source raises is documented', () => {
  const raised = words.filter(
    ({ word, isCode }) => isCode && !ENVIRONMENT_VARIABLE.test(word) && !FOREIGN_CODE.test(word),
  )
  const missing = raised.filter(({ word }) => !documented.has(word)).map(({ word, file }) => `${word} in ${file}`)
  expect(raised.length).toBeGreaterThan(0)
  expect([...new Set(missing)], 'Add it to scripts/docs/error-codes.yaml').toEqual([])
})

test('every documented code stands once, and is in the source', () => {
  expect(listed).toEqual([...documented])
  expect(documented.size).toBeGreaterThan(0)
  expect([...documented].filter((code) => !words.some(({ word }) => word === code))).toEqual([])
})
