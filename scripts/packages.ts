import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { projects, root } from './workspace.mjs'

/** The parts of a package.json that the checks read. */
export interface Manifest {
  name: string
  version: string
  private?: boolean
  exports?: Record<string, { 'capstan-source': string }>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

/** Every package and app, with its folder as a path from the root. */
export const packages: (Manifest & { folder: string })[] = projects.map((folder) => ({
  ...JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')),
  folder,
}))

/** Where `npm run pack` leaves its tarballs. */
export const tarballFolder: string = join(root, 'tarballs')

/** The tarball of the package `@capstan/<name>`. */
export function tarball(name: string): string {
  const version = packages.find((each) => each.name === `@capstan/${name}`)?.version
  return join(tarballFolder, `capstan-${name}-${version}.tgz`)
}
