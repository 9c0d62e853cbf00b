import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CapstanError } from '@capstan/core'

/** Imports a package that the plain command leaves out: from beside the command, or from the user's project. */
export async function optionalPackage<Module>(name: 'postgres' | 'temporal', folder: string): Promise<Module> {
  const specifier = `@capstan/${name}`
  for (const from of [import.meta.url, join(folder, 'index.js'), join(process.cwd(), 'index.js')]) {
    let path: string
    try {
      path = createRequire(from).resolve(specifier)
    } catch {
      continue
    }
    return import(pathToFileURL(path).href)
  }
  throw new CapstanError('PACKAGE_MISSING', `This needs ${specifier}, which is not a part of the plain command.`, {
    hint: `Add the tarballs of @capstan/core and ${specifier} to this project or beside the command; docs/guides/install.md shows how.`,
  })
}
