import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { generatedPages } from '../scripts/docs/generated-pages.ts'
import { isType, publicApi } from '../scripts/docs/public-api.ts'
import { packages } from '../scripts/packages.ts'
import { root } from '../scripts/workspace.mjs'

test.each(Object.entries(generatedPages()))('%s is current', (path, text) => {
  expect(readFileSync(join(root, path), 'utf8'), 'Run "npm run docs"').toBe(text)
})

test('every toolkit has its page of tools', () => {
  const toolkits = packages.flatMap(({ name }) => name.match(/toolkit-.+/) ?? [])
  expect(readdirSync(join(root, 'docs/reference/tools')).sort()).toEqual(toolkits.map((name) => `${name}.md`).sort())
})

test('every public function and value has an example', () => {
  const bare = publicApi().filter((each) => !isType(each) && each.doc.examples.length === 0)
  expect(bare.map(({ name }) => name)).toEqual([])
})
