// Writes the generated pages of the manual.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../workspace.mjs'
import { generatedPages } from './generated-pages.ts'

for (const [path, text] of Object.entries(generatedPages())) {
  writeFileSync(join(root, path), text)
  console.log(path)
}
