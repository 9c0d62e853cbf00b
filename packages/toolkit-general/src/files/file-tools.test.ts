import { linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { registerSecret } from '@capstan/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { setUp, tempWorkspace } from '../../test/set-up.ts'
import { workspaces } from './workspace.ts'

/** A workspace with protected files in it, and links to a file beside it. */
function furnished() {
  const { outer, workspace } = tempWorkspace()
  const inside = (name) => join(workspace, name)
  writeFileSync(join(outer, 'work-private'), 'private')
  mkdirSync(inside('.git'))
  for (const name of ['.env', '.env.local', 'capstan.yaml', 'runs.db-wal', 'state', 'state-wal', '.git/config'])
    writeFileSync(inside(name), 'private')
  symlinkSync(outer, inside('up'))
  symlinkSync(join(outer, 'absent'), inside('dangling'))
  symlinkSync('.env', inside('alias'))
  linkSync(join(outer, 'work-private'), inside('hard'))
  return { outer, workspace, ...setUp({ workspace, protect: [inside('state')] }) }
}

test('a file is written, edited, listed and read', async () => {
  const { workspace } = tempWorkspace()
  const { call } = setUp({ workspace })
  expect((await call('write_file', { path: 'a/plan.md', text: 'buy é' })).output).toEqual({
    path: 'a/plan.md',
    bytes: 6,
  })
  await call('edit_file', { path: 'a/plan.md', oldText: 'buy', newText: '$& sell' })
  expect((await call('read_file', { path: 'a/../a/plan.md' })).output.text).toBe('$& sell é')
  expect((await call('list_files', { path: 'a' })).output.entries).toEqual([
    { name: 'plan.md', type: 'file', bytes: 10 },
  ])
})

test('a mistaken call loses nothing', async () => {
  const { workspace } = tempWorkspace()
  const { call } = setUp({ workspace })
  const file = join(workspace, 'f')
  writeFileSync(file, 'aaa', { mode: 0o700 })
  writeFileSync(join(workspace, 'image'), Buffer.from([0xff, 0x61]))
  const results = await Promise.all([
    call('write_file', { path: 'f', text: '' }),
    call('edit_file', { path: 'f', oldText: 'aa', newText: '' }),
    call('edit_file', { path: 'f', oldText: 'b', newText: '' }),
    call('edit_file', { path: 'image', oldText: 'a', newText: '' }),
    call('write_file', { path: '.', text: '', overwrite: true }),
    call('read_file', { path: 'absent' }),
    call('write_file', { path: 'f/under', text: '' }),
  ])
  expect(results.map(({ error }) => error.code).join(' ')).toBe(
    'FILE_EXISTS EDIT_MISMATCH EDIT_MISMATCH NOT_TEXT NOT_TEXT FILE_NOT_FOUND FILE_ERROR',
  )
  expect(readFileSync(file, 'utf8')).toBe('aaa')
  await call('write_file', { path: 'f', text: 'b', overwrite: true })
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['b', 0o700])
})

test('nothing outside the workspace, and nothing protected, can be read, written or listed', async () => {
  const { outer, call } = furnished()
  const refused = {
    OUTSIDE_WORKSPACE: [
      '../work-private',
      join(outer, 'work-private'),
      'up/work-private',
      'up/new/file',
      'dangling',
      'dangling/file',
      'a\0b',
    ],
    PROTECTED_FILE: [
      '.env',
      '.ENV',
      'new/.env',
      '.env.local',
      'alias',
      'hard',
      'capstan.yaml',
      'runs.db-wal',
      'state',
      'state-wal',
      '.git/config',
    ],
  }
  for (const [code, paths] of Object.entries(refused)) {
    for (const path of paths) {
      const results = [
        await call('read_file', { path }),
        await call('write_file', { path, text: 'x', overwrite: true }),
      ]
      expect([path, ...results.map(({ error }) => error?.code)]).toEqual([path, code, code])
    }
  }
  expect((await call('list_files')).output.entries).toEqual([])
  expect(readdirSync(outer).sort()).toEqual(['work', 'work-private'])
})

test('any path that is accepted lies in the workspace', async () => {
  const { workspace } = furnished()
  const { locate } = workspaces(workspace, [])(undefined)
  const step = fc.constantFrom('..', '.', '', 'up', 'work', 'work-private', 'dangling', 'alias', '.env', 'new')
  const property = fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
    let real = ''
    try {
      real = locate(steps.join('/'))
    } catch (error) {
      return /^(OUTSIDE_WORKSPACE|PROTECTED_FILE)$/.test(error.code)
    }
    return (
      `${real}/`.startsWith(`${workspace}/`) &&
      !real.includes('.env') &&
      !/^\/(up|alias|dangling)/.test(real.slice(workspace.length))
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a long file comes in pages, and a secret cannot be read across two', async () => {
  const { workspace } = tempWorkspace()
  const { call } = setUp({ workspace })
  registerSecret('marker-secret')
  writeFileSync(join(workspace, 'long'), `${'a'.repeat(11_995)}marker-secret!`)
  const first = (await call('read_file', { path: 'long' })).output
  const second = (await call('read_file', { path: 'long', offset: first.nextOffset })).output
  expect([(first.text + second.text).slice(-12), second.nextOffset]).toEqual(['a[redacted]!', undefined])
})

test('a secret cannot be uncovered by editing a part of it away', async () => {
  const { workspace } = tempWorkspace()
  const { call } = setUp({ workspace })
  registerSecret('sk-marker-to-uncover')
  writeFileSync(join(workspace, 'keys'), 'key=sk-marker-to-uncover')
  const edit = async (oldText) => (await call('edit_file', { path: 'keys', oldText, newText: '' })).error?.code
  const codes = [await edit('key=s'), await edit('key=x')]
  expect((await call('read_file', { path: 'keys' })).output.text).toBe('key=[redacted]')
  expect(codes).toEqual(['PROTECTED_FILE', 'PROTECTED_FILE'])
})

test('each user can have a workspace of their own', async () => {
  const { workspace } = tempWorkspace()
  const { call } = setUp({ workspace: (user) => join(workspace, user) })
  await call('write_file', { path: 'f', text: 'mine' }, 'ann')
  expect((await call('read_file', { path: 'f' }, 'bob')).error.code).toBe('FILE_NOT_FOUND')
  expect((await call('read_file', { path: 'f' }, 'ann')).output.text).toBe('mine')
})

test.each([
  ['a store under any name', 'SQLite format 3\0', 'NOT_TEXT'],
  ['a file that holds a secret', 'key: marker-kept-secret', 'PROTECTED_FILE'],
])('%s is not overwritten', async (_, content, code) => {
  const { workspace } = tempWorkspace()
  registerSecret('marker-kept-secret')
  writeFileSync(join(workspace, 'kept'), content)
  const { error } = await setUp({ workspace }).call('write_file', { path: 'kept', text: 'gone', overwrite: true })
  expect([error.code, readFileSync(join(workspace, 'kept'), 'utf8')]).toEqual([code, content])
})
