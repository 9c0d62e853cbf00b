import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

test('killed after its second check, it carries on without starting over', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'capstan-spread-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const args = [join(import.meta.dirname, 'spread-monitor.ts')]
  const first = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(first, 'exit')
  for await (const line of createInterface(first.stdout)) if (line.startsWith('Check 2')) first.kill('SIGKILL')
  expect(await exited).toEqual([null, 'SIGKILL'])

  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd })
  expect(stdout).not.toContain('Check 1')
  expect(stdout).toMatch(/Check 6: [\d.]+% \(simulated\).*Finished with 6 checks/s)
})
