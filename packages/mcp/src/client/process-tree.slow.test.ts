import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, here, isRunning, oddServer, patiently } from '../../test/connect.ts'

// As npx does, it runs the server as a child of its own and passes on no signal.
const LAUNCHER = "require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' })"

function launched() {
  const server = oddServer('stubborn')
  return { ...server, config: { ...server.config, args: ['-e', LAUNCHER, ...server.config.args] } }
}

test('closing ends a server behind a launcher, though it ignores its input closing and SIGTERM', async () => {
  const { config, pids } = launched()
  const mcp = await connect(config)
  expect(pids().map(isRunning)).toEqual([true])
  await mcp.close()
  await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false]), patiently)
})

test('a server ends when its client is killed', async () => {
  const { config, pids } = launched()
  const program = `const { connectMcp } = await import(process.argv[1])
    await connectMcp(JSON.parse(process.argv[2]))
    console.log('connected')`
  const client = spawn(process.execPath, [
    '--input-type=module',
    '-e',
    program,
    here('../src/index.ts'),
    JSON.stringify(config),
  ])
  onTestFinished(() => void client.kill('SIGKILL'))
  await once(client.stdout, 'data')
  expect(pids().map(isRunning)).toEqual([true])
  client.kill('SIGKILL')
  await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false]), patiently)
})

test('a server gets the environment that it was given, PATH and HOME, and nothing else', async () => {
  vi.stubEnv('EXCHANGE_SECRET', 'not for servers')
  onTestFinished(() => void vi.unstubAllEnvs())
  const mcp = await connect(oddServer('plain', { COLOUR: 'blue' }).config)
  const { PATH, HOME, LOG, __CF_USER_TEXT_ENCODING, ...rest } = (await mcp.call('env')).output
  expect([PATH, HOME, rest]).toEqual([process.env.PATH, process.env.HOME, { COLOUR: 'blue' }])
})
