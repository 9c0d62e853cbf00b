import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../scripts/workspace.mjs'

const folder = join(root, 'examples')
const read = (file: string): string => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '')
const names = readdirSync(folder).flatMap((file) => file.match(/^[^.]+(?=\.ts$)/) ?? [])
const isRun = (name: string): boolean => {
  const text = read(`${name}.test.ts`) + read(`${name}.slow.test.ts`)
  return (
    text.includes(`runExample('${name}'`) ||
    (/process\.execPath|cli\/test\/project/.test(text) && text.includes(`${name}.ts`))
  )
}

test.each(names)('a test runs the example %s, or an example that starts it', (name) => {
  const starters = names.filter((other) => new RegExp(`['/]${name}\\.ts'`).test(read(`${other}.ts`)))
  expect([name, ...starters].some(isRun), `Call runExample('${name}') in examples/${name}.slow.test.ts`).toBe(true)
})
