import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { bin, deadService } from '../apps/cli/test/project.ts'
import { readPages } from '../scripts/docs/markdown.ts'
import { createProject } from './docs-project.ts'

const titleOf = ({ lang }) => lang?.match(/title="(.+)"/)?.[1]
const isRun = ({ lang }) => lang === 'ts' || lang === 'sh run'

const guides = readPages()
  .filter(({ path }) => path.startsWith('docs/guides/'))
  .map(({ path, tokens }) => ({ path, blocks: tokens.filter(({ type }) => type === 'code') }))
  .filter(({ blocks }) => blocks.some(isRun))

// The command exits with 3 when a run waits for a person.
const WITH_COMMAND = `capstan() { node "${bin}" "$@" || [ $? = 3 ]; }\n`

test.each(guides)('$path can be followed in an empty folder', { timeout: 180_000 }, async ({ blocks }) => {
  const cwd = createProject()
  const offline = await deadService()
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: cwd,
    CAPSTAN_HOME: join(cwd, '.data'),
    OLLAMA_HOST: offline,
    // A guide that reached for the network would fail here.
    NODE_USE_ENV_PROXY: '1',
    HTTPS_PROXY: offline,
  }
  for (const block of blocks) {
    const file = titleOf(block) ?? (block.lang === 'ts' && 'block.ts')
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true })
      writeFileSync(join(cwd, file), `${block.text}\n`)
    }
    if (!isRun(block)) continue
    const script = file ? `node ${file}` : WITH_COMMAND + block.text
    const running = promisify(execFile)('bash', ['-ec', script], { cwd, env, timeout: 120_000 })
    running.child.stdin.end()
    const { stdout, stderr } = await running.catch((error) =>
      expect.fail(`${block.text}\n${error.stdout}${error.stderr}`),
    )
    expect(stdout + stderr, block.text).not.toMatch(/status: 'failed'/)
  }
})
