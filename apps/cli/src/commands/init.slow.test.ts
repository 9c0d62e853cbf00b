import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

test('a new project passes its test and runs on the sandbox, and nothing is overwritten', async () => {
  const { json, node, folder } = await project({ '.env.example': 'MINE=' })
  expect((await json('init')).value.kept).toEqual(['.env.example'])
  expect(readFileSync(join(folder, '.env.example'), 'utf8')).toBe('MINE=')
  const tested = await node('--experimental-strip-types', '--test', '--test-reporter=tap', '*.test.ts').ended
  expect(tested).toMatchObject({ code: 0, stdout: expect.stringContaining('# pass 2') })
  const { value } = await json('run', '--sandbox', 'buy-the-dip.ts', '{"below":"1000000"}')
  expect(value).toMatchObject({ status: 'done', actions: [{ status: 'done', scope: { mode: 'sandbox' } }] })
  expect((await json('init')).value.created).toEqual([])
})

test('a project names no path of its machine, and init makes a clone of it work', async () => {
  const { capstan, json, node, folder } = await project()
  expect((await capstan('init', 'my bot')).stdout).toContain("Next:\n  cd 'my bot'\n")
  const at = (name) => join(folder, 'my bot', name)
  expect(JSON.parse(readFileSync(at('package.json'), 'utf8')).dependencies).toEqual({
    '@capstan/core': 'file:.capstan/core',
  })
  expect(readFileSync(at('.gitignore'), 'utf8').split('\n')).toContain('.capstan')
  rmSync(at('.capstan'), { recursive: true })
  rmSync(at('node_modules/@capstan/core'))
  symlinkSync(at('gone'), at('node_modules/@capstan/core'))
  expect((await json('init', 'my bot')).value.created).toEqual(['.capstan/core', 'node_modules/@capstan/core'])
  expect((await node('--experimental-strip-types', '--test', at('buy-the-dip.test.ts')).ended).code).toBe(0)
})
