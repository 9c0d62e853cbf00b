import { copyFileSync, globSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, onTestFinished, test } from 'vitest'
import { tarball } from '../../scripts/packages.ts'
import { root } from '../../scripts/workspace.mjs'
import { jsonServer } from '../json-server.ts'
import { attempt, emptyProject, run, userEnv } from './outside.ts'

const onNode = (name: string) => ({ PATH: inject(name) + delimiter + userEnv.PATH })

/** Installs the command globally under a prefix of its own, and tries it as a new user would. */
async function installAndTry(prefix: string, file: string) {
  await run('npm', ['install', '--global', '--prefix', prefix, '--ignore-scripts', file], prefix, onNode('oldestNode'))
  expect(globSync('lib/node_modules/{capstan,@capstan/cli}/node_modules/{ccxt,hardhat}', { cwd: prefix })).toEqual([
    expect.stringMatching(/ccxt$/),
  ])

  const capstan = join(prefix, 'bin/capstan')
  const project = emptyProject(onTestFinished)
  const ollama = await jsonServer(() => ({ models: [] }))
  const env = { ...onNode('oldestNode'), CAPSTAN_HOME: join(project, 'home'), OLLAMA_HOST: ollama.baseUrl }
  const ask = (question: string) => run(capstan, ['ask', '--sandbox', question], project, env)
  expect(await ask('What is the price of BTC?')).toMatch(/BTC\/USDT is \d/)
  expect(await ask('What is my wallet balance?')).toMatch(/ETH +10,000/)
  expect(await ask('What is the balance of my Solana wallet?')).toMatch(/SOL +1,000/)
  expect(await ask('Aave rates')).toContain('WBTC')

  await run(capstan, ['init'], project, env)
  const tested = await run(
    'node',
    ['--experimental-strip-types', '--test', '--test-reporter=tap', '*.test.ts'],
    project,
    env,
  )
  expect(tested).toMatch(/^# pass [1-9]/m)

  const bot = join(project, 'trend.ts')
  copyFileSync(join(root, 'examples/trend.ts'), bot)
  const backtest = ['backtest', bot, '--sandbox', '--from=2024-12-01', '--to=2025-01-01', '--report=report.html']
  expect(await run(capstan, backtest, project, env)).toContain('Buy and hold')

  const refused = await attempt(capstan, ['--help'], project, onNode('tooOldNode'))
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('needs Node 22.22.3') })
}

test('the command installs from its tarball and answers on Node 22.22.3', () =>
  installAndTry(emptyProject(onTestFinished), tarball('cli')))

test('the command installs from a git URL of the last commit and answers on Node 22.22.3', async () => {
  const prefix = emptyProject(onTestFinished)
  // The build is a script, so scripts stay on. This shell skips ccxt's, which calls GitHub, on an npm without allowScripts.
  const shell = join(prefix, 'shell')
  writeFileSync(shell, '#!/bin/sh\n[ "$npm_package_name" = ccxt ] || exec /bin/sh "$@"\n', { mode: 0o755 })
  const url = `git+${pathToFileURL(root).href.slice(0, -1)}`
  await run('npm', ['pack', `--script-shell=${shell}`, url], prefix, onNode('oldestNode'))
  await installAndTry(prefix, globSync(join(prefix, 'capstan-*.tgz'))[0])
})
