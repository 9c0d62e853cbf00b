import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { describe, expect, test } from 'vitest'
import { packages, tarball } from '../../scripts/packages.ts'
import { root } from '../../scripts/workspace.mjs'
import { run, tool } from './outside.ts'

const read = (name: string, file: string) => run('tar', ['-xzOf', tarball(name), `package/${file}`], root)
const packed = packages.filter((each) => !each.private).map((each) => [each.name.replace('@capstan/', ''), each])

describe.each(packed)('the tarball of %s', (name, { exports }) => {
  test('holds the build, the licence and a README, and nothing else', async () => {
    const files = (await run('tar', ['-tzf', tarball(name)], root)).trim().split('\n')
    const others = files.filter((file) => !file.startsWith('package/dist/')).sort()
    expect(others).toEqual(['package/LICENSE', 'package/README.md', 'package/package.json'])
    expect(await read(name, 'package.json')).not.toMatch(/workspace:|catalog:|capstan-source/)
  })

  test('passes publint', async () => {
    const { messages, pkg } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball(name))).buffer },
      level: 'warning',
    })
    // The command's dist/lib is linked into new projects as a package of its own, where its "exports" do count.
    const faults = messages.map((message) => formatMessage(message, pkg, { color: false }))
    expect(faults.filter((fault) => !fault.startsWith('./dist/lib/package.json has an "exports" field'))).toEqual([])
  })

  if (!exports) return
  // The build writes `any`, and says nothing, where an inferred type needs a name that its package does not export.
  test('declares nothing as any', async () => {
    const files = (await run('tar', ['-tzf', tarball(name)], root)).match(/^.+\.d\.ts$/gm)
    const declarations = await run('tar', ['-xzOf', tarball(name), ...files], root)
    expect(declarations.match(/^.*(: |=> )any[;,)].*$/gm)).toBeNull()
  })

  test('passes attw', async () => {
    const { code, stdout, stderr } = await tool(
      'attw',
      [tarball(name), '--profile=esm-only', '--no-definitely-typed'],
      root,
    )
    expect(code, stdout + stderr).toBe(0)
    expect(stdout).not.toContain('does not contain types')
  })
})

test('the command carries the licences of what it bundles, and bundles nothing under the GPL', async () => {
  const notices = await read('cli', 'dist/licenses.txt')
  for (const name of ['ajv', 'commander', '@scure/bip39', 'viem', 'xstate']) expect(notices).toContain(`\n## ${name} `)
  expect(notices).not.toMatch(/^## .*(GPL|BUSL)/m)
  expect(await read('cli', 'dist/console/licenses.txt')).toContain('preact')
})

test.each([
  ['core', 'xstate'],
  ['toolkit-cex', 'trading-signals'],
  ['toolkit-cex', 'zod'],
  ['backtest', 'papaparse'],
  ['temporal', '@temporalio/workflow'],
])('%s carries the licence of %s, which it bundles', async (name, bundled) => {
  expect(await read(name, 'dist/licenses.txt')).toContain(`\n## ${bundled} `)
})

test('the root, which a git URL installs, has the version and the dependencies of the command', async () => {
  const { version, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const command = JSON.parse(await read('cli', 'package.json'))
  expect([version, dependencies]).toEqual([command.version, command.dependencies])
})
