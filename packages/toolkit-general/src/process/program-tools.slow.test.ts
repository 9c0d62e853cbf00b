import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setUp, tempWorkspace } from '../../test/set-up.ts'
import { generalToolkit } from '../index.ts'
import { runProcess } from './run-process.ts'

async function approved(options, name, args) {
  const { runtime, call } = setUp(options)
  const { request } = await call(name, args)
  await runtime.approve(request.id)
  return runtime.result(request.runId)
}

function hasEnded(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' })
  return /^\s*(Z|$)/.test(stdout)
}

test('the shell and Python are off unless asked for', () => {
  expect(Object.keys(generalToolkit()).sort().join(' ')).toBe(
    'calculate forgetNote getTime getTimeBetween getWeather recallNotes recordNote',
  )
  expect(() => generalToolkit({ shell: 'false' })).toThrow('true, false or an object')
  expect(() => generalToolkit({ shell: { timeout: 5 } })).toThrow('Did you mean "timeoutMs"?')
  expect(() => generalToolkit({ protects: [] })).toThrow('Did you mean "protect"?')
})

test('a command waits for a person, who sees all of it', async () => {
  const { workspace } = tempWorkspace()
  const { runtime, call } = setUp({ workspace, shell: true })
  const command = `echo ${'x'.repeat(3000)}; touch made`
  const { request } = await call('run_shell', { command })
  expect(request.summary).toContain(command)
  await runtime.reject(request.id)
  expect(existsSync(join(workspace, 'made'))).toBe(false)
  expect((await call('run_shell', { command: 'touch made\recho hi' })).error.message).toContain('control or invisible')
})

test("it runs in the workspace with none of this process's variables", async () => {
  const { workspace } = tempWorkspace()
  vi.stubEnv('EXCHANGE_KEY', 'from-the-parent')
  onTestFinished(() => vi.unstubAllEnvs())
  const { output } = await approved({ workspace, shell: true }, 'run_shell', {
    command: 'pwd; echo "[$EXCHANGE_KEY]" >&2; cat; exit 3',
  })
  expect(output).toEqual({ exitCode: 3, stdout: `${workspace}\n`, stderr: '[]\n', timedOut: false, truncated: false })
})

test('output is capped and holds no terminal escapes', async () => {
  const command = `printf '\\033[2Jclear'; yes | head -c 2000000`
  const { output } = await approved({ workspace: tempWorkspace().workspace, shell: true }, 'run_shell', { command })
  expect([output.stdout.slice(0, 6), output.stdout.length, output.truncated]).toEqual(['cleary', 8000, true])
})

test('a command is killed at its time limit', async () => {
  const options = { workspace: tempWorkspace().workspace, shell: { timeoutMs: 100 } }
  expect((await approved(options, 'run_shell', { command: 'sleep 100' })).output).toMatchObject({
    timedOut: true,
    exitCode: null,
  })
})

test.each([0, Number.NaN, Number.POSITIVE_INFINITY])(
  'a time limit of %s, which kills at once, is refused',
  (timeoutMs) => {
    expect(() => generalToolkit({ shell: { timeoutMs } })).toThrow('shell.timeoutMs')
    expect(() => generalToolkit({ python: { timeoutMs } })).toThrow('python.timeoutMs')
  },
)

test('cancelling ends the children too', async () => {
  const { workspace: cwd } = tempWorkspace()
  const controller = new AbortController()
  const ended = runProcess(['/bin/sh', '-c', 'sleep 100 & echo $! > p; mv p pid; wait'], {
    cwd,
    timeoutMs: 50_000,
    signal: controller.signal,
  })
  await vi.waitUntil(() => existsSync(join(cwd, 'pid')), { timeout: 30_000 })
  const pid = readFileSync(join(cwd, 'pid'), 'utf8').trim()
  expect(hasEnded(pid)).toBe(false)
  controller.abort()
  expect((await ended).exitCode).toBeNull()
  await vi.waitUntil(() => hasEnded(pid), { timeout: 30_000 })
})

test('a command ends when the process that started it is killed', async () => {
  const { workspace: cwd } = tempWorkspace()
  const program = `
    const { runProcess } = await import('./run-process.ts')
    const options = { cwd: process.argv[1], timeoutMs: 50_000, signal: new AbortController().signal }
    await runProcess(['/bin/sh', '-c', 'sleep 0.3; sleep 40 & echo $! > p; mv p pid; wait'], options)`
  const parent = spawn(process.execPath, ['--input-type=module', '-e', program, cwd], { cwd: import.meta.dirname })
  onTestFinished(() => void parent.kill('SIGKILL'))
  await vi.waitUntil(() => existsSync(join(cwd, 'pid')), { timeout: 30_000 })
  const pid = readFileSync(join(cwd, 'pid'), 'utf8').trim()
  expect(hasEnded(pid)).toBe(false)
  parent.kill('SIGKILL')
  await vi.waitUntil(() => hasEnded(pid), { timeout: 10_000 })
})

test('a second command stands out from a comment, even where lines are joined', async () => {
  const { call } = setUp({ workspace: tempWorkspace().workspace, shell: true })
  const { request } = await call('run_shell', { command: 'ls # just looks\ntouch made' })
  expect(request.summary.replaceAll('\n', ' ')).toMatch(/of 2 lines.* \[line 1] ls # just looks \[line 2] touch made$/)
})

test('a missing interpreter is named', async () => {
  const options = { workspace: tempWorkspace().workspace, python: { executable: 'no-such-python' } }
  expect((await approved(options, 'run_python', { code: '1' })).error.code).toBe('PROGRAM_NOT_FOUND')
})

test.skipIf(spawnSync('python3', ['-V']).error)(
  'Python imports nothing from the workspace (skipped without python3)',
  async () => {
    const { workspace } = tempWorkspace()
    writeFileSync(join(workspace, 'json.py'), 'print("shadowed")')
    const { output } = await approved({ workspace, python: true }, 'run_python', {
      code: 'import json\nprint(json.dumps([2**70]))',
    })
    expect(output.stdout).toBe(`[${2n ** 70n}]\n`)
  },
)
