// Type-checks the source of every package, app and example. Tests are left out by each tsconfig.
import { spawnSync } from 'node:child_process'
import { env, projects, root } from './workspace.mjs'

const failed = [...projects, 'examples'].filter(
  (project) => spawnSync(`tsc -p ${project}`, { cwd: root, env, shell: true, stdio: 'inherit' }).status !== 0,
)
console.log(failed.length > 0 ? `Type errors in ${failed.join(', ')}.` : 'Types are sound.')
process.exitCode = failed.length > 0 ? 1 : 0
