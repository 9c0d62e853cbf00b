import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { bin, project } from '../test/project.ts'

test('an old Node is told which one is needed', async () => {
  const { node } = await project({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.20.0' })" })
  expect(await node('-r', './old.cjs', bin, '--help').ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('needs Node 22.22.3'),
  })
})

test('help exits with 0, and wrong usage with 2 and still one JSON value', async () => {
  const { capstan, json } = await project({ 'capstan.yaml': 'trading: paper\npolcy: {}' })
  expect(await capstan('ask', '--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('--sandbox') })
  expect(await json('aks')).toMatchObject({ code: 2, value: { error: { code: 'USAGE' } } })
  expect(await json('approvals')).toMatchObject({
    code: 2,
    value: { error: { message: expect.stringMatching(/:2: .*"policy"/) } },
  })
})

test('a misspelt provider is wrong usage, though it is found only once the run has begun', async () => {
  const { capstan } = await project()
  expect(await capstan('ask', '--sandbox', 'Hello', '--provider', 'opnai')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "openai"?'),
  })
})

test('outside the checkout it runs, and says which package Postgres or Temporal needs', async () => {
  const { node, folder } = await project()
  cpSync(dirname(bin), join(folder, 'dist'), { recursive: true })
  cpSync(join(dirname(bin), '../package.json'), join(folder, 'package.json'))
  const copy = (...args) => node('dist/capstan.js', ...args).ended
  expect((await copy('runs', 'list')).code).toBe(0)
  const postgres = await copy('runs', 'list', '--store', 'postgres://me:hunter2@127.0.0.1:1/db')
  expect(postgres).toMatchObject({ code: 1, stderr: expect.stringMatching(/^(?!.*hunter2).*needs @capstan\/postgres/) })
  expect((await copy('worker', '--temporal', '127.0.0.1:1')).stderr).toContain('needs @capstan/temporal')
})

test.each([['serve --port 0'], ['store copy a.db b.db']])(
  '%s refuses --user, which it would not keep to',
  async (line) => {
    const { start } = await project({ 'a.db': '' })
    const { child, ended } = start(...line.split(' '), '--sandbox', '--user', 'ann')
    child.stdout.once('data', () => child.kill())
    expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining('every user') })
  },
)
