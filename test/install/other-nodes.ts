import { join } from 'node:path'
import { emptyProject, run } from './outside.ts'

/** Installs the oldest Node that is supported and one that is too old, and provides the folders of their programs. */
export default async function setup({ provide }) {
  const removals = []
  for (const [name, version] of Object.entries({ oldestNode: '22.22.3', tooOldNode: '20.19.0' })) {
    const folder = emptyProject((remove) => removals.push(remove))
    await run('npm', ['install', `node@${version}`], folder)
    provide(name, join(folder, 'node_modules/node/bin'))
  }
  return () => Promise.all(removals.map((remove) => remove()))
}
