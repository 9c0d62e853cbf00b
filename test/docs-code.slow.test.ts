import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPages } from '../scripts/docs/markdown.ts'
import { env } from '../scripts/workspace.mjs'
import { createProject } from './docs-project.ts'

test('every TypeScript block of the manual compiles', { timeout: 240_000 }, () => {
  const project = createProject()
  let count = 0
  for (const { path, text, tokens } of readPages()) {
    // Each page has a folder, in which a block can import one that has a title.
    mkdirSync(join(project, path), { recursive: true })
    for (const token of tokens) {
      if (token.type !== 'code' || !/^(ts|typescript)\b(?! signature)/.test(token.lang ?? '')) continue
      // Blank lines above the block make the compiler's line numbers those of the page.
      const padding = '\n'.repeat(text.slice(0, Math.max(text.indexOf(token.raw), 0)).split('\n').length)
      const name = token.lang.match(/title="(?:.+\/)?(.+)"/)?.[1] ?? `${++count}.ts`
      writeFileSync(join(project, path, name), padding + token.text)
    }
  }
  const { status, stdout, stderr } = spawnSync('tsc -p .', { cwd: project, env, shell: true, encoding: 'utf8' })
  expect(count).toBeGreaterThan(0)
  expect((stdout + stderr).replace(/\.md\/\d+\.ts/g, '.md')).toBe('')
  expect(status).toBe(0)
})
