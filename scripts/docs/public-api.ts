import { join, posix } from 'node:path'
import { packages } from '../packages.ts'
import { root } from '../workspace.mjs'
import { type Declaration, exportedBy } from './declarations.ts'

/** A declaration that users can import, and from where. */
export interface Export extends Declaration {
  packageName: string
  specifier: string
}

/** Entry points that serve our other packages, as does an export marked `@internal`. Neither is promised to users. */
const INTERNAL = ['@capstan/toolkit-cex/feed']

/** What every library offers its users. An export that two entry points share stands under the first. */
export function publicApi(): Export[] {
  const all = packages.flatMap(({ name: packageName, folder, exports = {} }) =>
    Object.entries(exports).flatMap(([subpath, target]) => {
      const specifier = posix.join(packageName, subpath)
      if (INTERNAL.includes(specifier)) return []
      return exportedBy(join(root, folder, target['capstan-source'])).map((each) => ({
        ...each,
        packageName,
        specifier,
      }))
    }),
  )
  return all.filter((each) => !each.doc.internal && each === all.find(({ nodes }) => nodes[0] === each.nodes[0]))
}

/** Whether it exists only for the compiler. */
export function isType({ nodes: [{ type }] }: Declaration): boolean {
  return type === 'TSInterfaceDeclaration' || type === 'TSTypeAliasDeclaration'
}
