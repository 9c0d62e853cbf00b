// Finds Postgres and Temporal on this machine, and starts throwaway servers on loopback.
// Tests import it. `node scripts/services.ts` starts both and keeps them up until Ctrl-C.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** A server with its own data folder. */
export interface Service {
  pid(): number | undefined
  /** Ends the server without warning, as a crash would. Its data stays. */
  crash(): Promise<void>
  /** Starts it again, on the same port and data. */
  start(): Promise<void>
  /** Ends it and deletes its data. */
  stop(): Promise<void>
}

const DEBIAN_POSTGRES = '/usr/lib/postgresql'
const START_TIMEOUT_MS = 100_000

const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => Number(b) - Number(a)) : []
const postgres = find('postgres', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')))
const temporal = find('temporal', '/opt/capstan-temporal/bin')
const required = process.env.CAPSTAN_REQUIRE_SERVICES === '1'

/** Whether to run tests that need Postgres. With CAPSTAN_REQUIRE_SERVICES=1 they run, and fail if it is missing. */
export const hasPostgres = required || postgres !== undefined
/** The same, for Temporal. */
export const hasTemporal = required || temporal !== undefined

/** A suite's name, which says so when the suite is skipped for want of a server. */
export function suiteName(name: string, present: boolean): string {
  return present ? name : `${name} (skipped: needs the servers that .ci/install-services installs)`
}

/** Starts a new, empty Postgres that asks for a password. */
export async function startPostgres(): Promise<Service & { url: string }> {
  const bin = dirname(realpathSync(postgres ?? missing('postgres')))
  const folder = mkdtempSync(join(tmpdir(), 'capstan-postgres-'))
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')]
  const password = crypto.randomUUID()
  const port = await freePort()
  const options = { cwd: folder, ...postgresAccount() }
  writeFileSync(passwordFile, password)
  if (options.uid !== undefined)
    for (const path of [folder, passwordFile]) chownSync(path, options.uid, options.gid ?? 0)
  const init = ['-D', data, '-U', 'capstan', '-A', 'scram-sha-256', '--pwfile', passwordFile, '-E', 'UTF8']
  execFileSync(join(bin, 'initdb'), [...init, '--locale=C', '--no-sync'], { ...options, stdio: 'pipe' })
  const service = await supervise({
    command: [join(bin, 'postgres'), '-D', data, '-p', `${port}`, '-h', '127.0.0.1', '-k', ''],
    probe: [join(bin, 'pg_isready'), '-h', '127.0.0.1', '-p', `${port}`, '-U', 'capstan', '-d', 'postgres'],
    crashSignal: 'SIGQUIT',
    folder,
    options,
  })
  return { ...service, url: `postgres://capstan:${password}@127.0.0.1:${port}/postgres` }
}

/** Starts a new Temporal development server that keeps its state in a file. */
export async function startTemporal(): Promise<Service & { address: string }> {
  const program = temporal ?? missing('temporal')
  const folder = mkdtempSync(join(tmpdir(), 'capstan-temporal-'))
  const port = await freePort()
  const address = `127.0.0.1:${port}`
  const service = await supervise({
    command: [
      ...[program, 'server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', `${port}`],
      ...['--db-filename', join(folder, 'temporal.db'), '--log-level', 'error'],
      ...['--sqlite-pragma', 'journal_mode=WAL', '--sqlite-pragma', 'synchronous=NORMAL'],
      ...['--dynamic-config-value', 'frontend.enableServerVersionCheck=false'],
    ],
    probe: [program, 'operator', 'namespace', 'describe', '--address', address, '--namespace', 'default'],
    crashSignal: 'SIGKILL',
    folder,
    // None of the user's own Temporal settings or keys apply.
    options: { cwd: folder, env: { HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: '1' } },
  })
  return { ...service, address }
}

interface Recipe {
  command: string[]
  /** Exits with 0 once the server is ready. */
  probe: string[]
  crashSignal: NodeJS.Signals
  folder: string
  options: SpawnOptions
}

async function supervise({ command, probe, crashSignal, folder, options }: Recipe): Promise<Service> {
  let server: ChildProcess | undefined
  const run = ([program = '', ...args]: string[]) =>
    spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
  const alive = () => server?.exitCode === null && server.signalCode === null
  const kill = () => server?.kill(crashSignal)

  async function start(): Promise<void> {
    let log = ''
    server = run(command)
    server.stderr?.on('data', (chunk) => {
      log = (log + chunk).slice(-4000)
    })
    const deadline = Date.now() + START_TIMEOUT_MS
    while ((await once(run(probe), 'exit'))[0] !== 0) {
      if (!alive() || Date.now() > deadline) throw new Error(`${command[0]} did not start:\n${log}`)
      await sleep(200)
    }
  }

  async function crash(): Promise<void> {
    if (server && alive()) await Promise.all([once(server, 'exit'), kill()])
  }

  async function stop(): Promise<void> {
    await crash()
    process.off('exit', kill)
    rmSync(folder, { recursive: true, force: true })
  }

  process.on('exit', kill)
  try {
    await start()
  } catch (error) {
    await stop()
    throw error
  }
  return { pid: () => server?.pid, start, crash, stop }
}

function find(program: string, ...otherFolders: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...otherFolders]
  return folders.map((folder) => join(folder, program)).find(existsSync)
}

function missing(program: string): never {
  throw new Error(`"${program}" was not found. Put it on PATH, or run .ci/install-services as root.`)
}

// Postgres refuses to run as root.
function postgresAccount(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {}
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

if (process.argv[1] === import.meta.filename) {
  const [database, scheduler] = [await startPostgres(), await startTemporal()]
  console.log(`--store ${database.url} --temporal ${scheduler.address}`)
  console.error('Ctrl-C stops both servers and deletes their data.')
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  await Promise.all([database.stop(), scheduler.stop()])
}
