import { spawnSync } from 'node:child_process'
import { existsSync, globSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readPages } from '../scripts/docs/markdown.ts'
import { packages } from '../scripts/packages.ts'
import { env, root } from '../scripts/workspace.mjs'

/** A project in which every package of ours is installed, and all that they depend on directly. */
function createProject(): string {
  const project = mkdtempSync(join(tmpdir(), 'capstan-docs-'))
  onTestFinished(() => rmSync(project, { recursive: true }))
  const link = (name: string, target: string): void => {
    const path = join(project, 'node_modules', name)
    mkdirSync(dirname(path), { recursive: true })
    if (!existsSync(path) && existsSync(target)) symlinkSync(realpathSync(target), path, 'junction')
  }
  for (const { name, folder } of packages) link(name, join(root, folder))
  for (const folder of ['.', 'examples', ...packages.map((each) => each.folder)]) {
    const cwd = join(root, folder, 'node_modules')
    for (const name of globSync(['[!@]*', '@*/*'], { cwd })) link(name, join(cwd, name))
  }
  const compilerOptions = { moduleDetection: 'force' }
  writeFileSync(join(project, 'package.json'), '{"type":"module"}')
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions }),
  )
  return project
}

test('every TypeScript block of the manual compiles alone', { timeout: 240_000 }, () => {
  const project = createProject()
  let count = 0
  for (const { path, text, tokens } of readPages()) {
    mkdirSync(join(project, dirname(path)), { recursive: true })
    for (const token of tokens) {
      if (token.type !== 'code' || !/^(ts|typescript)\b(?! signature)/.test(token.lang ?? '')) continue
      // Blank lines above the block make the compiler's line numbers those of the page.
      const padding = '\n'.repeat(text.slice(0, Math.max(text.indexOf(token.raw), 0)).split('\n').length)
      writeFileSync(join(project, `${path}.${++count}.ts`), padding + token.text)
    }
  }
  const { status, stdout, stderr } = spawnSync('tsc -p .', { cwd: project, env, shell: true, encoding: 'utf8' })
  expect(count).toBeGreaterThan(0)
  expect((stdout + stderr).replace(/\.md\.\d+\.ts/g, '.md')).toBe('')
  expect(status).toBe(0)
})
