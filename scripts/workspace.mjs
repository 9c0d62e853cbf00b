// Plain JavaScript, because it runs on the user's own Node (20 or later) before the workspace has brought its own.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** The environment in which the workspace's own Node, pnpm and tools come first, with telemetry off. */
export const env = {
  ...process.env,
  PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
}

/** The workspace's packages and apps, as paths from the root. */
export const projects = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => `${group}/${name}`)
    .filter((project) => existsSync(join(root, project, 'package.json'))),
)

const IGNORED = /^(node_modules|dist|test|\.turbo)$|\.test\.tsx?$|\.md$/

function* filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return yield path
  for (const name of readdirSync(join(root, path)).sort()) if (!IGNORED.test(name)) yield* filesUnder(`${path}/${name}`)
}

function fingerprint(paths) {
  const hash = createHash('sha256').update(root)
  for (const file of paths.flatMap((path) => [...filesUnder(path)]))
    hash.update(file).update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

/** Runs a command quietly, unless its inputs are as they were when it last succeeded and its outputs are still there. */
function step({ name, doing, inputs, outputs, clean = [], command }) {
  const stamp = join(root, 'node_modules', `.capstan-${name}`)
  const wanted = fingerprint(inputs)
  const isWhole = [stamp, ...outputs.map((output) => join(root, output))].every(existsSync)
  if (isWhole && readFileSync(stamp, 'utf8') === wanted) return
  process.stderr.write(`${doing}…\n`)
  for (const folder of clean) rmSync(join(root, folder), { recursive: true, force: true })
  const options = {
    cwd: root,
    env: { ...env, npm_config_loglevel: 'warn', CAPSTAN_SETTING_UP: '1' },
    shell: true,
    encoding: 'utf8',
    maxBuffer: 1e8,
  }
  const { status, stdout, stderr } = spawnSync(command, { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  if (status !== 0) {
    process.stderr.write(`${stdout}${stderr}\nSet-up failed at "${command}". Mend the cause above and run it again.\n`)
    process.exit(1)
  }
  writeFileSync(stamp, wanted)
}

/** Installs and builds the workspace. It writes only to stderr, and does nothing when nothing has changed. */
export function setUp() {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  step({
    name: 'installed',
    doing: 'Installing dependencies',
    inputs: [
      'package.json',
      'pnpm-lock.yaml',
      'pnpm-workspace.yaml',
      ...projects.map((each) => `${each}/package.json`),
    ],
    outputs: ['node_modules/.bin/turbo'],
    command: `npx --yes ${packageManager} install --frozen-lockfile`,
  })
  const builds = projects.map((each) => `${each}/dist`)
  step({
    name: 'built',
    doing: 'Building',
    inputs: [
      'pnpm-lock.yaml',
      'tsconfig.base.json',
      'tsdown.base.ts',
      'scripts/licence-notices.ts',
      'turbo.json',
      ...projects,
    ],
    outputs: builds,
    // Turbo restores a cached build over what is there, and the older build's files would be packed with it.
    clean: builds,
    command: 'turbo run build --output-logs=errors-only',
  })
}
