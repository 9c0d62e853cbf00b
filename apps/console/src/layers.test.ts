import { globSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, test } from 'vitest'

// A folder imports only from those after it, types included.
const LAYERS = 'shell home backtests graphs chat tools runs approvals spending notices chart ui api'.split(' ')

test('no folder imports from one above it', () => {
  const depth = (file) => LAYERS.indexOf(file.split(sep)[0])
  const upward = globSync('*/*.{ts,tsx}', { cwd: import.meta.dirname }).flatMap((file) => {
    expect(depth(file), `${file} is in no layer`).not.toBe(-1)
    const text = readFileSync(join(import.meta.dirname, file), 'utf8')
    const imports = [...text.matchAll(/from '(\.\.\/\w[^']+\.tsx?)'/g)].map(([, path]) => join(dirname(file), path))
    return imports.filter((imported) => depth(imported) < depth(file)).map((imported) => `${file} imports ${imported}`)
  })
  expect(upward).toEqual([])
})
