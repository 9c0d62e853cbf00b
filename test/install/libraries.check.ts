import { existsSync, globSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest'
import { startChain, startExchange, startSolana } from '../../packages/sandbox/src/index.ts'
import { packages, tarball } from '../../scripts/packages.ts'
import { startModelServer } from '../model-server.ts'
import { emptyProject, run, tool } from './outside.ts'
import { programs } from './programs.ts'

const SDKS = new Set([
  'hardhat',
  '@langchain/core',
  'openai',
  ...Object.values(programs).flatMap(({ sdks = [] }) => sdks),
])
const libraries = packages.flatMap(({ folder }) => folder.match(/(?<=^packages\/).+/) ?? [])
let given: string

beforeAll(async () => {
  const [exchange, chain, model] = await Promise.all([startExchange(), startChain(), startModelServer(() => 'Hello.')])
  const solana = await startSolana()
  const { exchanges } = exchange.toolkitOptions
  given = JSON.stringify({
    exchanges,
    chains: chain.toolkitOptions.chains,
    address: chain.accounts.wallet,
    solana: solana.toolkitOptions,
    model: model.url,
  })
  return () => Promise.all([exchange.close(), chain.close(), solana.close(), model.close()])
})

test.each(libraries)('an empty project uses %s on Node 22.22.3, with types and no other SDK', async (name) => {
  const { code, prints, ours = [], others = [], sdks = [] } = programs[name]
  const project = emptyProject(onTestFinished)
  const tarballs = [...new Set(['core', name, ...ours])].map(tarball)
  await run('npm', ['install', '--ignore-scripts', ...tarballs, ...others, '@types/node@22'], project)
  expect([...SDKS].filter((sdk) => existsSync(join(project, 'node_modules', sdk)))).toEqual(sdks)

  const prelude = "import * as core from '@capstan/core'\nconst given = JSON.parse(process.argv[2] ?? '')\n"
  writeFileSync(join(project, 'main.ts'), prelude + code)
  const node = join(inject('oldestNode'), 'node')
  expect(await run(node, ['--experimental-strip-types', 'main.ts', given], project)).toMatch(prints)

  // Under skipLibCheck a broken declaration turns into `any` in silence. As plain .ts files, ours are checked all the same.
  for (const file of globSync(join(project, 'node_modules/@capstan/*/dist/*.d.ts'))) {
    renameSync(file, file.replace(/\.d\.ts$/, '.ts'))
  }
  const options = '--noEmit --strict --module nodenext --types node --skipLibCheck --pretty false'
  const { code: exitCode, stdout, stderr } = await tool('tsc', [...options.split(' '), 'main.ts'], project)
  expect(exitCode, stdout + stderr).toBe(0)
})
