import { dirname, join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { packages } from '../scripts/packages.ts'
import { parseFile } from '../scripts/source-files.ts'
import { root } from '../scripts/workspace.mjs'

function exportsOf(file: string): string[] {
  const names = parseFile(file)
    .module.staticExports.flatMap(({ entries }) => entries)
    .flatMap(({ exportName, moduleRequest, isType }) =>
      exportName.kind === 'None'
        ? exportsOf(join(dirname(file), moduleRequest.value))
        : `${isType ? 'type ' : ''}${exportName.name ?? 'default'}`,
    )
  return [...new Set(names)].sort()
}

const entries = packages.flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports).map(([subpath, target]) => [
    posix.join(name, subpath),
    join(root, folder, target['capstan-source']),
  ]),
)

// Each export is a promise for good. To add one: vitest run test/exports.test.ts --update
test('the packages export what they have promised, and no more', async () => {
  const listing = entries.map(([specifier, file]) => [specifier, ...exportsOf(file)].join('\n  '))
  await expect(`${listing.join('\n\n')}\n`).toMatchFileSnapshot('exports.txt')
})
