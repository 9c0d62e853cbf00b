import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const root = join(import.meta.dirname, '..')
// Core has a test of its own, which holds its folders in layers.
const sources = globSync('{packages,apps}/*/src/**/*.{ts,tsx}', { cwd: root }).filter(
  (file) => !/\.test\.tsx?$/.test(file) && !file.startsWith(join('packages', 'core')),
)

function importsOf(file) {
  const text = readFileSync(join(root, file), 'utf8')
  return [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => join(dirname(file), path))
}

function findCycles(files, importsOf) {
  const cycles = []
  const done = new Set()
  function visit(file, path) {
    if (path.includes(file)) return cycles.push([...path.slice(path.indexOf(file)), file].join(' → '))
    if (done.has(file) || !files.includes(file)) return
    for (const imported of new Set(importsOf(file))) visit(imported, [...path, file])
    done.add(file)
  }
  for (const file of files) visit(file, [])
  return cycles
}

test('a circle is found', () => {
  expect(findCycles(['a', 'b', 'c'], (file) => ({ a: ['b'], b: ['c'], c: ['b'] })[file])).toEqual(['b → c → b'])
})

test('no file imports itself by way of others, types included', () => {
  expect(sources.length).toBeGreaterThan(100)
  expect(findCycles(sources, importsOf)).toEqual([])
})
