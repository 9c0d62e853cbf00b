// Writes the generated pages of the manual.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from '../workspace.mjs'
import { generatedPages } from './generated-pages.ts'

const pages = generatedPages()
rmSync(join(root, 'docs/reference'), { recursive: true, force: true })
for (const [path, text] of Object.entries(pages)) {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), text)
}
