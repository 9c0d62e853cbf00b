import { existsSync, globSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { packages } from '../scripts/packages.ts'
import { root } from '../scripts/workspace.mjs'

/** A project in which every package of ours is installed, and all that they depend on directly. */
export function createProject(): string {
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
