import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import Slugger from 'github-slugger'
import { expect, test } from 'vitest'
import { readPages } from '../scripts/docs/markdown.ts'
import { packages } from '../scripts/packages.ts'
import { root } from '../scripts/workspace.mjs'

const pages = readPages()

function resolves(from: string, href: string): boolean {
  const [file, anchor] = decodeURI(href).split('#')
  const path = file ? posix.join(posix.dirname(from), file) : from
  const target = pages.find((page) => page.path === path)
  if (!anchor || !target) return existsSync(join(root, path))
  const slugger = new Slugger()
  return target.tokens.some((token) => token.type === 'heading' && slugger.slug(token.text) === anchor)
}

test('every relative link leads to a file, and to its heading', () => {
  const links = pages.flatMap(({ path, tokens }) =>
    tokens
      .filter(({ type, href }) => (type === 'link' || type === 'image') && !/^[a-z]+:/.test(href))
      .map(({ href }) => ({ path, href })),
  )
  expect(links.length).toBeGreaterThan(0)
  expect(links.filter(({ path, href }) => !resolves(path, href)).map(({ path, href }) => `${path}: ${href}`)).toEqual(
    [],
  )
})

test('every package has a README', () => {
  expect(packages.map(({ folder }) => `${folder}/README.md`).filter((path) => !existsSync(join(root, path)))).toEqual(
    [],
  )
})
