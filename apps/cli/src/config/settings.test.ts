// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the files' own variables.
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { project } from '../../test/project.ts'
import { loadSettings } from './settings.ts'

async function load(files, flags = {}, env = {}) {
  const { folder } = await project(files)
  const before = process.cwd()
  process.chdir(folder)
  onTestFinished(() => process.chdir(before))
  return { root: folder, ...(await loadSettings(flags, { ...env })) }
}

const configs = { 'capstan.yaml': 'trading: live', 'paper.yaml': 'trading: paper' }

test('CAPSTAN_CONFIG in .env chooses the file, unless a flag or the environment does', async () => {
  const files = { ...configs, '.env': 'CAPSTAN_CONFIG=paper.yaml' }
  expect((await load(files)).mode).toBe('paper')
  expect((await load(files, { config: 'capstan.yaml' })).mode).toBe('live')
  expect((await load(files, {}, { CAPSTAN_CONFIG: 'capstan.yaml' })).mode).toBe('live')
})

test('a store in .env is one place, from whichever folder the command is run', async () => {
  const files = { 'bot/capstan.yaml': '', 'bot/.env': 'NAME=one\nCAPSTAN_STORE=${NAME}.db' }
  const { root, store } = await load(files, { config: 'bot/capstan.yaml' })
  expect(store).toBe(join(root, 'bot/one.db'))
})

test.each([
  [{ '.env': '\nCAPSTAN_STORE=${NONE}' }, {}, '.env:2: CAPSTAN_STORE: it holds a variable that was not expanded'],
  [{ '.env': 'CAPSTAN_HOME=$HOME/capstan' }, {}, '.env:1: CAPSTAN_HOME: it holds a variable'],
  [{}, { store: 'ann:hunter2@db/capstan' }, /^--store: it is neither(?!.*hunter2)/],
  [{}, { store: '' }, '--store: it is empty'],
  [{ '.env': 'CAPSTAN_STOR=a.db' }, {}, '.env:1: nothing reads CAPSTAN_STOR. Did you mean "CAPSTAN_STORE"?'],
  [{ ...configs, '.env': 'CAPSTAN_SANDBOX=1' }, {}, 'nothing reads CAPSTAN_SANDBOX'],
  [{ ...configs, 'capstan.yml': '' }, {}, 'only one can be read'],
  [{ 'capstan.yaml.txt': '' }, {}, 'Rename it to capstan.yaml'],
  [{ '.env': 'CAPSTAN_CONFIG=b/a.yaml', 'b/a.yaml': '', 'b/.env': 'CAPSTAN_CONFIG=c.yaml' }, {}, 'names another file'],
  [{ 'capstan.yaml': '#'.repeat(2 ** 20 + 1) }, {}, 'larger than the limit of 1 MB'],
])('refuses case %#', async (files, flags, message) => {
  await expect(load(files, flags)).rejects.toThrow(message)
})
