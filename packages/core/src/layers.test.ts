import { globSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, test } from 'vitest'

// A folder imports only from those after it, types included.
const LAYERS = [
  'testing',
  'runtime',
  'agent',
  'engine',
  'action',
  'task',
  'ledger',
  'journal',
  'graph',
  'model',
  'tool/search',
  'tool/run',
  'tool',
  'money',
  'store',
  'value',
  'errors',
]

const sources = globSync('*/**/*.ts', { cwd: import.meta.dirname }).filter((file) => !file.endsWith('.test.ts'))
const folderOf = (file) => LAYERS.find((layer) => file.startsWith(join(layer, sep)))

function importsOf(file) {
  const text = readFileSync(join(import.meta.dirname, file), 'utf8')
  return [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => join(dirname(file), path))
}

test('every folder has its place among the layers', () => {
  expect(new Set(sources.map(folderOf))).toEqual(new Set(LAYERS))
})

test('no folder imports from one above it', () => {
  const depth = (file) => LAYERS.indexOf(folderOf(file))
  const upward = sources.flatMap((file) =>
    importsOf(file)
      .filter((imported) => depth(imported) < depth(file))
      .map((imported) => `${file} imports ${imported}`),
  )
  expect(upward).toEqual([])
})
