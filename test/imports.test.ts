import { dirname, join, relative, resolve, sep } from 'node:path'
import { Visitor } from 'oxc-parser'
import { expect, test } from 'vitest'
import { packages } from '../scripts/packages.ts'
import { parseFile, sourceFiles } from '../scripts/source-files.ts'
import { root } from '../scripts/workspace.mjs'

const BUILDS_ON = { 'packages/toolkit-dex': '@capstan/toolkit-evm', 'packages/backtest': '@capstan/toolkit-cex' }

function mayUse(folder: string, name: string): boolean {
  if (folder === 'packages/core') return false
  if (folder.startsWith('apps/'))
    return packages.some((each) => each.name === name && each.folder.startsWith('packages/'))
  return name === '@capstan/core' || name === BUILDS_ON[folder]
}

function importsOf(file: string): string[] {
  const specifiers: string[] = []
  const note = ({ source }) => void (typeof source?.value === 'string' && specifiers.push(source.value))
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  }).visit(parseFile(file).program)
  return specifiers
}

test.each(packages)('$folder imports only downwards', ({ folder, dependencies, peerDependencies }) => {
  const imports = sourceFiles(folder).flatMap((file) => importsOf(file).map((specifier) => ({ file, specifier })))
  const wrong = imports.filter(({ file, specifier }) =>
    specifier.startsWith('.')
      ? !resolve(dirname(file), specifier).startsWith(join(root, folder) + sep)
      : specifier.startsWith('@capstan/') && !mayUse(folder, specifier.split('/', 2).join('/')),
  )
  expect(imports.length).toBeGreaterThan(0)
  expect(wrong.map(({ file, specifier }) => `${relative(root, file)} imports ${specifier}`)).toEqual([])
  const declared = Object.keys({ ...dependencies, ...peerDependencies })
  expect(declared.filter((name) => name.startsWith('@capstan/') && !mayUse(folder, name))).toEqual([])
})

const onCore = packages.filter(({ folder }) => folder.startsWith('packages/') && folder !== 'packages/core')

test.each(onCore)('$folder takes core as a peer', ({ dependencies = {}, peerDependencies = {} }) => {
  expect(Object.keys(peerDependencies)).toContain('@capstan/core')
  expect(Object.keys(dependencies)).not.toContain('@capstan/core')
})
